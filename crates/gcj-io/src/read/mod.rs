//! The careful reader. It accepts every layout and owns every message.

mod cases;
mod fault;
mod reader;
mod record;
mod source;

pub(crate) use cases::Cases;
pub use cases::{parse_case, read_cases};
pub use fault::Fault;
pub use reader::{Field, Reader};
pub use record::Record;
pub use source::decode;
