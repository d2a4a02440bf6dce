//! proconio's grammar. Rules that start with `@` are internal, and carry the reader's name
//! with the expression that gets the reader again.

/// Reads values into new variables: `input! { [from SOURCE,] [mut] PATTERN: KIND, ... }`.
///
/// | kind | reads |
/// |---|---|
/// | `T` | a word, as any `FromStr` type or a [marker](crate::marker) |
/// | `T in RANGE` | the same, refused outside the range (not in proconio) |
/// | `[KIND; LEN]` | a `Vec` of that length, which grows only as values arrive |
/// | `[KIND]` | a length, then a `Vec` |
/// | `(KIND, ...)` | a tuple |
/// | `with VALUE` | what the [`RuntimeReadable`](crate::source::RuntimeReadable) value reads |
///
/// ```
/// use judge_io::{Reader, input, marker::Usize1};
/// input! {
///     from Reader::from("3 2  1 2 0.5  2 3 1.5"),
///     n: usize in 1..=10,
///     edges: [(Usize1 in 1..=n, Usize1 in 1..=n, f64)],
/// }
/// assert_eq!(edges, [(0, 1, 0.5), (1, 2, 1.5)]);
/// ```
#[macro_export]
macro_rules! input {
    (@$reader:tt []) => {};
    (@$reader:tt [] mut $($rest:tt)*) => {
        $crate::input!(@$reader [mut] $($rest)*);
    };
    (@($reader:ident $get:expr) [$($mut:tt)?] $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        $reader.name = concat!("`", stringify!($name), "`");
        let $($mut)? $name = $crate::read_value!(@($reader $get) $kind);
        $crate::input!(@($reader $get) [] $($($rest)*)?);
    };
    // A kind of several tokens is wrapped into one, for the rule above.
    (@$reader:tt $mut:tt $name:tt: $kind:ident in $range:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {$kind in $range} $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $name:tt: with $value:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: {with $value} $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$reader $mut $name: $kind $(, $($rest)*)?);
    };
    (@$reader:tt $mut:tt $($rest:tt)*) => {
        compile_error!(concat!("expected `name: kind`, found `", stringify!($($rest)*), "`"));
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        #[allow(unused_mut)]
        let mut reader = $crate::source::Source::reader(&mut source);
        $crate::input!(@(reader $crate::source::Source::reader(&mut source)) [] $($rest)*);
        reader.share_mark();
    };
    ($($rest:tt)*) => {
        let mut reader = $crate::stdin();
        $crate::input!(@(reader $crate::stdin()) [] $($rest)*);
        $crate::release(reader);
    };
}

/// Reads one value of any kind that [`input!`] takes: `read_value!([from SOURCE,] KIND)`.
///
/// ```
/// let source = judge_io::Reader::from("7 x");
/// assert_eq!(judge_io::read_value!(from source, (u8, char)), (7, 'x'));
/// ```
#[macro_export]
macro_rules! read_value {
    // The caller's expression may read too, so the reader is let go while it runs.
    (@($reader:ident $get:expr) @aside $value:expr) => {
        match ({ let old = $reader; old.name }, $value) {
            (name, value) => {
                $reader = $get;
                $reader.name = name;
                value
            }
        }
    };
    (@$reader:tt {$($kind:tt)*}) => {
        $crate::read_value!(@$reader $($kind)*)
    };
    (@$reader:tt [$kind:tt; $len:expr]) => {{
        let mut values = Vec::new();
        for _ in 0..$crate::read_value!(@$reader @aside $len) {
            values.push($crate::read_value!(@$reader $kind));
        }
        values
    }};
    (@$reader:tt [$kind:tt]) => {{
        let len = $crate::read_value!(@$reader usize);
        $crate::read_value!(@$reader [$kind; len])
    }};
    (@$reader:tt [$kind:ident in $range:expr $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [{$kind in $range} $(; $len)?])
    };
    (@$reader:tt [$kind:ty $(; $len:expr)?]) => {
        $crate::read_value!(@$reader [$kind $(; $len)?])
    };
    // A tuple moves token by token into `[finished kinds] [current kind]`.
    (@$reader:tt ($($kinds:tt)*)) => {
        $crate::read_value!(@$reader @[] [] $($kinds)*)
    };
    (@$reader:tt @[$($done:tt)*] []) => {
        ($($crate::read_value!(@$reader $done),)*)
    };
    (@$reader:tt @[$($done:tt)*] [$($kind:tt)*] $(, $($rest:tt)*)?) => {
        $crate::read_value!(@$reader @[$($done)* {$($kind)*}] [] $($($rest)*)?)
    };
    (@$reader:tt @$done:tt [$($kind:tt)*] $next:tt $($rest:tt)*) => {
        $crate::read_value!(@$reader @$done [$($kind)* $next] $($rest)*)
    };
    (@($reader:ident $get:expr) $kind:ident in $range:expr) => {{
        #[allow(unused_imports)]
        use $crate::InRange as _;
        match $crate::read_value!(@($reader $get) @aside $range) {
            range => $crate::Kind::<$kind>::within(&mut *$reader, range),
        }
    }};
    (@($reader:ident $get:expr) with $value:expr) => {
        $crate::source::RuntimeReadable::read(
            $crate::read_value!(@($reader $get) @aside $value),
            &mut *$reader,
        )
    };
    (@($reader:ident $get:expr) $kind:ty) => {{
        #[allow(unused_imports)]
        use $crate::source::Readable as _;
        $crate::Kind::<$kind>::read(&mut *$reader)
    }};
    (@$reader:tt $($kind:tt)*) => {
        compile_error!(concat!("`", stringify!($($kind)*), "` is not a kind that can be read"))
    };
    (from $source:expr, $($kind:tt)*) => {{
        let mut source = $source;
        #[allow(unused_mut)]
        let mut reader = $crate::source::Source::reader(&mut source);
        reader.name = "a value";
        let value = $crate::read_value!(@(reader $crate::source::Source::reader(&mut source)) $($kind)*);
        reader.share_mark();
        value
    }};
    ($($kind:tt)*) => {{
        let mut reader = $crate::stdin();
        reader.name = "a value";
        let value = $crate::read_value!(@(reader $crate::stdin()) $($kind)*);
        $crate::release(reader);
        value
    }};
}

/// proconio's name for [`input!`] on input that is all there at the start.
#[macro_export]
macro_rules! input_once {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// proconio's name for [`input!`] with an interactive judge.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// proconio's name for [`read_value!`] on input that is all there at the start.
#[macro_export]
macro_rules! read_value_once {
    ($($rest:tt)*) => { $crate::read_value!($($rest)*) };
}

/// proconio's name for [`read_value!`] with an interactive judge.
#[macro_export]
macro_rules! read_value_interactive {
    ($($rest:tt)*) => { $crate::read_value!($($rest)*) };
}
