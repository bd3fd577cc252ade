//! The command line.

use std::{collections::BTreeMap, env, ffi::OsString};

#[derive(Default)]
pub struct Args {
    pub wants_help: bool,
    /// The name of each flag that was given, with its last value.
    pub flags: BTreeMap<String, String>,
    /// The arguments that are not flags.
    pub operands: Vec<OsString>,
}

/// Reads the command line. `known` names the flags, with a `=` after those that take a value.
/// Everything after `--` is an operand, even if it starts with a dash.
pub fn parse(known: &[&str]) -> Result<Args, String> {
    let raw = clap_lex::RawArgs::new(env::args_os().skip(1));
    let (mut cursor, mut args) = (raw.cursor(), Args::default());
    let mut unknown = None;
    while let Some(arg) = raw.next(&mut cursor) {
        if arg.is_escape() {
            while let Some(operand) = raw.next_os(&mut cursor) {
                args.operands.push(operand.into());
            }
            break;
        }
        let is_flag = arg.is_long() || arg.is_short();
        match arg.to_long() {
            Some((Ok(name), None)) if known.contains(&name) => {
                args.flags.insert(name.into(), String::new());
            }
            Some((Ok(name), value)) if known.contains(&&*format!("{name}=")) => {
                let value = value.or_else(|| raw.next_os(&mut cursor)).unwrap_or_default();
                args.flags.insert(name.into(), value.display().to_string());
            }
            _ if matches!(arg.to_value(), Ok("--help" | "-h")) => args.wants_help = true,
            _ if is_flag => unknown = unknown.or(Some(arg)),
            _ => args.operands.push(arg.to_value_os().into()),
        }
    }
    match unknown.filter(|_| !args.wants_help) {
        Some(flag) => Err(format!("unknown flag {}; try --help", flag.display())),
        None => Ok(args),
    }
}
