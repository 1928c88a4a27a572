//! An XML file as a tree. No entity of a document's own is expanded, and nothing is fetched.

use std::ops::Range;

use common::InputError;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

const DEEPEST: usize = 32;
const MOST_ELEMENTS: usize = 1_000_000;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    /// All that stands directly in it.
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    /// The root of a document.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let (mut reader, mut open, mut count) = (Reader::from_str(text), vec![Self::default()], 0);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let start = text.floor_char_boundary(reader.buffer_position() as usize);
            let place: Range<usize> = start..text.ceil_char_boundary(start + 1);
            let refuse = |why: &dyn ToString| InputError::new(text, place.clone(), why.to_string());
            let innermost = open.len() - 1;
            match reader.read_event().map_err(|error| refuse(&error))? {
                Event::Start(_) if innermost >= DEEPEST || count >= MOST_ELEMENTS => {
                    return Err(refuse(&message!(
                        "XML may hold up to {most} elements, {deepest} deep",
                        most = MOST_ELEMENTS,
                        deepest = DEEPEST
                    )));
                }
                Event::Start(tag) => {
                    open.push(Self::opened_by(&tag).map_err(|error| refuse(&error))?);
                    count += 1;
                }
                Event::End(_) if let Some(done) = open.pop() => match innermost {
                    0 | 1 => return Ok(done),
                    _ => open[innermost - 1].children.push(done),
                },
                Event::Text(part) => open[innermost].text += &part.into_inner(),
                Event::CData(part) => open[innermost].text += &part.into_inner(),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", name.into_inner());
                    open[innermost].text += &unescape(&reference).map_err(|it| refuse(&it))?;
                }
                Event::Eof => return Err(refuse(&message!("the XML ends too soon"))),
                _ => {}
            }
        }
    }

    fn opened_by(tag: &BytesStart<'_>) -> quick_xml::Result<Self> {
        let mut element = Self { name: tag.name().into_inner().to_owned(), ..Self::default() };
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
            element.attributes.push((attribute.key.into_inner().to_owned(), value));
        }
        Ok(element)
    }

    /// `None` if it is empty too.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(known, _)| known == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// The elements at a path such as `tests/test`, in order.
    pub fn all(&self, path: &str) -> Vec<&Self> {
        path.split('/').fold(vec![self], |found, name| {
            found.iter().flat_map(|it| &it.children).filter(|it| it.name == name).collect()
        })
    }

    pub fn first(&self, path: &str) -> Option<&Self> {
        self.all(path).first().copied()
    }

    /// The text at a path, without the white space around it; `None` if there is none.
    pub fn value(&self, path: &str) -> Option<&str> {
        Some(self.first(path)?.text.trim()).filter(|text| !text.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Element;

    #[test]
    fn text_is_whole_and_a_documents_own_entities_are_refused() {
        let root =
            Element::parse("<a><b c='&lt;'>1 &amp;&#50;<![CDATA[ <3]]></b><b/></a>").unwrap();
        assert_eq!(root.value("b"), Some("1 &2 <3"));
        assert_eq!((root.all("b").len(), root.children[0].attribute("c")), (2, Some("<")));
        let entity = "<!DOCTYPE a [<!ENTITY e SYSTEM 'secret'>]><a>&e;</a>";
        for text in [entity, "", "<a><b></a>", "<a>", "</a>", &"<a>".repeat(100_000)] {
            assert!(Element::parse(text).is_err(), "{:.40}", text);
        }
    }
}
