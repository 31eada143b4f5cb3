//! Reads the JSON of stored documents, which hold no fractions.
//!
//! serde_json would add 10 kB to the web download. serde-json-core, which writes the documents, has a reader too, but
//! it is larger than this one, has no depth limit and refuses a character written as two `\u` escapes.

use serde::de::value::StringDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};

/// Arrays and objects inside one another.
const MAX_DEPTH: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the expected JSON")]
pub struct Malformed;

impl de::Error for Malformed {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, Malformed>;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut reader = Reader { rest: text.as_bytes(), depth: 0 };
    let value = T::deserialize(&mut reader)?;
    if reader.peek().is_none() { Ok(value) } else { Err(Malformed) }
}

struct Reader<'a> {
    rest: &'a [u8],
    depth: u8,
}

impl<'a> Reader<'a> {
    fn byte(&mut self) -> Result<u8> {
        self.rest.split_off_first().copied().ok_or(Malformed)
    }

    fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.first().copied()
    }

    fn take(&mut self, word: &[u8]) -> bool {
        self.peek();
        self.rest.strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, byte: u8) -> Result<()> {
        if self.take(&[byte]) { Ok(()) } else { Err(Malformed) }
    }

    fn boolean(&mut self) -> Result<bool> {
        let value = self.take(b"true");
        if value || self.take(b"false") { Ok(value) } else { Err(Malformed) }
    }

    fn unsigned(&mut self) -> Result<u64> {
        let mut number = self.peek().filter(u8::is_ascii_digit).map(|_| 0u64).ok_or(Malformed)?;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            let tens = (number <= u64::MAX / 10).then(|| number * 10);
            (number, self.rest) = (tens.and_then(|it| it.checked_add((digit - b'0').into())).ok_or(Malformed)?, rest);
        }
        Ok(number)
    }

    fn signed(&mut self) -> Result<i64> {
        let add = if self.take(b"-") { i64::checked_sub_unsigned } else { i64::checked_add_unsigned };
        add(0, self.unsigned()?).ok_or(Malformed)
    }

    fn string(&mut self) -> Result<String> {
        self.expect(b'"')?;
        let mut bytes = Vec::new();
        loop {
            match self.byte()? {
                b'"' => return String::from_utf8(bytes).map_err(|_| Malformed),
                b'\\' => bytes.extend_from_slice(self.escaped()?.encode_utf8(&mut [0; 4]).as_bytes()),
                byte => bytes.push(byte),
            }
        }
    }

    fn escaped(&mut self) -> Result<char> {
        let code = match self.byte()? {
            b'b' => 8,
            b't' => 9,
            b'n' => 10,
            b'f' => 12,
            b'r' => 13,
            itself @ (b'"' | b'\\' | b'/') => itself.into(),
            b'u' => match self.hex()? {
                high @ 0xd800..0xdc00 if self.byte()? == b'\\' && self.byte()? == b'u' => match self.hex()? {
                    low @ 0xdc00..0xe000 => 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00),
                    _ => return Err(Malformed),
                },
                unit => unit,
            },
            _ => return Err(Malformed),
        };
        char::from_u32(code).ok_or(Malformed)
    }

    fn hex(&mut self) -> Result<u32> {
        (0..4).try_fold(0, |code, _| Ok(code * 16 + char::from(self.byte()?).to_digit(16).ok_or(Malformed)?))
    }

    /// `bracket` opens an array or an object.
    fn open(&mut self, bracket: u8) -> Result<Items<'_, 'a>> {
        self.expect(bracket)?;
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MAX_DEPTH).ok_or(Malformed)?;
        // In ASCII each closing bracket comes two after its opening one.
        Ok(Items { reader: self, closing: bracket + 2, is_first: true })
    }

    /// Passes over any value, such as a later release might write.
    fn skip(&mut self) -> Result<()> {
        match self.peek().ok_or(Malformed)? {
            b'"' => self.string().map(drop),
            bracket @ (b'[' | b'{') => {
                let mut items = self.open(bracket)?;
                while items.has_more()? {
                    if bracket == b'{' {
                        items.key()?;
                    }
                    items.reader.skip()?;
                }
                items.close()
            }
            b'-' | b'0'..=b'9' => {
                while let [b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E', rest @ ..] = self.rest {
                    self.rest = rest;
                }
                Ok(())
            }
            _ if self.take(b"null") => Ok(()),
            _ => self.boolean().map(drop),
        }
    }
}

struct Items<'r, 'a> {
    reader: &'r mut Reader<'a>,
    closing: u8,
    is_first: bool,
}

impl Items<'_, '_> {
    fn has_more(&mut self) -> Result<bool> {
        let has_more = self.reader.peek() != Some(self.closing);
        if has_more && !std::mem::take(&mut self.is_first) {
            self.reader.expect(b',')?;
        }
        Ok(has_more)
    }

    fn key(&mut self) -> Result<String> {
        let key = self.reader.string()?;
        self.reader.expect(b':').map(|()| key)
    }

    fn close(self) -> Result<()> {
        self.reader.depth -= 1;
        self.reader.expect(self.closing)
    }
}

impl<'de> SeqAccess<'de> for Items<'_, '_> {
    type Error = Malformed;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if self.has_more()? { seed.deserialize(&mut *self.reader).map(Some) } else { Ok(None) }
    }
}

impl<'de> MapAccess<'de> for Items<'_, '_> {
    type Error = Malformed;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        if self.has_more()? { seed.deserialize(StringDeserializer::new(self.key()?)).map(Some) } else { Ok(None) }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(&mut *self.reader)
    }
}

/// Each line gives the methods of `Deserializer` that share a body.
macro_rules! methods {
    ($($($method:ident($($unused:ty),*))|+ => |$reader:ident, $visitor:ident| $body:expr;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value> {
            let $reader = self;
            $body
        }
    )+)*};
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Malformed;

    methods! {
        deserialize_any() => |_reader, _visitor| Err(Malformed);
        deserialize_bool() => |reader, visitor| visitor.visit_bool(reader.boolean()?);
        deserialize_u8() | deserialize_u16() | deserialize_u32() | deserialize_u64() =>
            |reader, visitor| visitor.visit_u64(reader.unsigned()?);
        deserialize_i8() | deserialize_i16() | deserialize_i32() | deserialize_i64() =>
            |reader, visitor| visitor.visit_i64(reader.signed()?);
        deserialize_str() | deserialize_string() => |reader, visitor| visitor.visit_string(reader.string()?);
        deserialize_enum(&'static str, Names) =>
            |reader, visitor| visitor.visit_enum(StringDeserializer::new(reader.string()?));
        deserialize_option() =>
            |reader, visitor| if reader.take(b"null") { visitor.visit_none() } else { visitor.visit_some(reader) };
        deserialize_newtype_struct(&'static str) => |reader, visitor| visitor.visit_newtype_struct(reader);
        deserialize_seq() | deserialize_tuple(usize) => |reader, visitor| {
            let mut items = reader.open(b'[')?;
            let value = visitor.visit_seq(&mut items)?;
            items.close().map(|()| value)
        };
        deserialize_map() | deserialize_struct(&'static str, Names) => |reader, visitor| {
            let mut items = reader.open(b'{')?;
            let value = visitor.visit_map(&mut items)?;
            items.close().map(|()| value)
        };
        deserialize_ignored_any() => |reader, visitor| reader.skip().and_then(|()| visitor.visit_unit());
    }

    serde::forward_to_deserialize_any! { f32 f64 char bytes byte_buf unit unit_struct tuple_struct identifier }
}
