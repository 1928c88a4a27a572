//! The values of a list, a grid or a column. There may be millions, so they share one string.

use crate::notation::expression::Values;
use crate::notation::syntax::Field;

pub struct Texts {
    all: String,
    /// Where each ends.
    ends: Vec<u32>,
}

impl Texts {
    pub fn with_capacity(count: usize) -> Self {
        Self { all: String::with_capacity(count), ends: Vec::with_capacity(count) }
    }

    pub fn push(&mut self, text: &str) {
        self.all += text;
        self.ends.push(self.all.len() as u32);
    }

    pub fn bytes(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.all[start as usize..self.ends[place] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|place| self.get(place))
    }

    /// In the order that `field` asks for.
    pub fn sorted(&self, field: &Field, values: &Values) -> Self {
        let ranks: Vec<i128> = self.iter().map_while(|text| field.rank(text, values)).collect();
        let mut places: Vec<u32> = (0..self.ends.len() as u32).collect();
        places.sort_unstable_by_key(|&it| (ranks.get(it as usize), self.get(it as usize)));
        if field.order < 0 {
            places.reverse();
        }
        places.into_iter().map(|place| self.get(place as usize)).collect()
    }
}

impl<T: AsRef<str>> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let texts = texts.into_iter();
        let mut all = Self::with_capacity(texts.size_hint().0);
        texts.for_each(|text| all.push(text.as_ref()));
        all
    }
}
