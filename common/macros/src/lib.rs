//! The part of `message!` that `macro_rules!` cannot do: reading the names in a template.

use proc_macro::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};

/// Takes `{MACRO} {TEMPLATE} {NAMES} {ARGUMENTS}`, and calls `MACRO!` with the `ARGUMENTS`. After
/// those comes each name of the template that is not among `NAMES`, as `format!` would capture it.
#[proc_macro]
pub fn with_captures(input: TokenStream) -> TokenStream {
    let parts: Vec<TokenStream> = input.into_iter().map(contents).collect();
    let Ok([mut call, template, names, mut arguments]) = <[_; 4]>::try_from(parts) else {
        panic!("expected four groups");
    };
    let template = template.into_iter().flat_map(contents).next().expect("there is a template");
    let mut known: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    let text = template.to_string();
    for (name, _) in text.split('{').skip(1).flat_map(|piece| piece.split_once('}')) {
        if !known.iter().any(|it| it == name) {
            known.push(name.to_owned());
            // With the template's span, the name means what it does where the template was written.
            let capture = Ident::new(name, template.span());
            arguments.extend([TokenTree::from(capture), Punct::new(',', Spacing::Alone).into()]);
        }
    }
    let arguments = Group::new(Delimiter::Parenthesis, arguments);
    call.extend([TokenTree::from(Punct::new('!', Spacing::Alone)), arguments.into()]);
    call
}

/// What is inside a group. Any other token is its own contents.
fn contents(token: TokenTree) -> TokenStream {
    match token {
        TokenTree::Group(group) => group.stream(),
        other => other.into(),
    }
}
