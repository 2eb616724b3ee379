//! Closed sets whose members have names, and most of them code points.

pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    fn name(self) -> &'static str;
}

/// Defines an enum from a table of `Member = "name"` or `Member = "name" => code`.
macro_rules! named {
    ($(#[$doc:meta])* pub enum $set:ident: $width:ty {
        $($(#[$member_doc:meta])* $member:ident = $name:literal => $code:literal,)+
    }) => {
        named! { $(#[$doc])* pub enum $set { $($(#[$member_doc])* $member = $name,)+ } }

        impl $set {
            pub fn code(self) -> $width {
                match self { $(Self::$member => $code,)+ }
            }

            /// The first member with this code point.
            pub fn from_code(code: $width) -> Option<Self> {
                <Self as $crate::named::Named>::ALL.iter().copied().find(|m| m.code() == code)
            }
        }
    };
    ($(#[$doc:meta])* pub enum $set:ident {
        $($(#[$member_doc:meta])* $member:ident = $name:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $set { $($(#[$member_doc])* $member,)+ }

        impl $crate::named::Named for $set {
            const ALL: &'static [Self] = &[$(Self::$member,)+];

            fn name(self) -> &'static str {
                match self { $(Self::$member => $name,)+ }
            }
        }
    };
}
