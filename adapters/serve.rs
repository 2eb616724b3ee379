//! The adapter protocol, for the adapters in Rust.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

pub type Answer = Result<Vec<(&'static str, Vec<u8>)>, String>;
pub type Operation = (&'static str, fn(&Request) -> Answer);

pub struct Request(Value);

impl Request {
    pub fn text(&self, name: &str) -> &str {
        self.0[name].as_str().unwrap_or_default()
    }

    /// A hex field, as a `Vec<u8>` or as an array whose length it must have.
    pub fn bytes<T: TryFrom<Vec<u8>>>(&self, name: &str) -> Result<T, String> {
        let text = self.text(name);
        let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..text.len()).step_by(2).map(byte).collect();
        T::try_from(bytes.ok_or(format!("{name} is not hex"))?)
            .map_err(|_| format!("{name} has the wrong length"))
    }
}

pub fn require(condition: bool, otherwise: &str) -> Result<(), String> {
    condition.then_some(()).ok_or(otherwise.to_string())
}

fn reply(name: &str, operations: &[Operation], request: &Request) -> Value {
    if request.text("op") == "hello" {
        let ops: Vec<_> = operations.iter().map(|(op, _)| op).collect();
        return json!({ "name": name, "ops": ops });
    }
    let hex = |bytes: &[u8]| -> String { bytes.iter().map(|byte| format!("{byte:02x}")).collect() };
    let operation = operations.iter().find(|(op, _)| *op == request.text("op"));
    match operation.map(|(_, run)| run(request)) {
        None => json!({ "unsupported": true }),
        Some(Err(why)) => json!({ "error": why }),
        Some(Ok(fields)) => fields
            .iter()
            .map(|(name, value)| (*name, hex(value)))
            .collect(),
    }
}

pub fn serve(name: &str, operations: &[Operation]) -> io::Result<()> {
    for line in io::stdin().lock().lines() {
        let request = Request(serde_json::from_str(&line?)?);
        let mut answer = reply(name, operations, &request);
        answer["id"] = request.0["id"].clone();
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}
