//! What a built C or C++ program shows without being run.

use std::fs;
use std::path::Path;

use object::{Object, ObjectSection, ObjectSymbol};

#[derive(Default)]
pub struct Executable {
    /// The memory that its global and static variables take, whether it touches them or not.
    pub static_bytes: u64,
    imports: Vec<String>,
}

impl Executable {
    /// One that cannot be read shows nothing.
    pub fn inspect(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_default();
        let Ok(file) = object::File::parse(&*bytes) else { return Self::default() };
        let data = file.sections().filter(|section| {
            section.kind().is_bss() || section.kind() == object::SectionKind::Data
        });
        let imports = file.dynamic_symbols().filter(ObjectSymbol::is_undefined);
        let mut imports: Vec<String> =
            imports.flat_map(|symbol| symbol.name().map(str::to_owned)).collect();
        // MinGW leaves a plain symbol for each function that is called, and for no other.
        if file.format() == object::BinaryFormat::Pe {
            imports.extend(file.symbols().flat_map(|symbol| symbol.name().map(str::to_owned)));
        }
        Self { static_bytes: data.map(|section| section.size()).sum(), imports }
    }

    /// Whether a call of this library function is left after the preprocessor.
    pub fn calls(&self, function: &str) -> bool {
        self.imports
            .iter()
            .any(|name| name.trim_start_matches('_').trim_end_matches("64") == function)
    }
}
