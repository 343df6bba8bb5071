//! `msx1 dap` when its editor misbehaves. `testsuite/dap` has the sessions that go well.

use serde_json::{Value, json};

use crate::folder::Folder;

fn framed(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

fn request(command: &str, arguments: Value) -> String {
    let message =
        json!({ "seq": 7, "type": "request", "command": command, "arguments": arguments });
    framed(&message.to_string())
}

fn launch() -> String {
    request("launch", json!({ "program": "game.rom" }))
}

/// The responses to `input`. Standard output must hold messages and nothing else.
fn responses(input: &str) -> Vec<Value> {
    let outcome = Folder::new().msx1("dap").write_stdin(input).assert().success();
    let mut rest = str::from_utf8(&outcome.get_output().stdout).unwrap();
    let mut messages: Vec<Value> = Vec::new();
    while !rest.is_empty() {
        let (length, after) =
            rest.strip_prefix("Content-Length: ").unwrap().split_once("\r\n\r\n").unwrap();
        let (body, after) = after.split_at(length.parse().unwrap());
        messages.push(serde_json::from_str(body).unwrap());
        rest = after;
    }
    messages.retain(|message| message["type"] == "response");
    messages
}

#[track_caller]
fn assert_refused(response: &Value, cause: &str) {
    assert_eq!(response["success"], false, "{response}");
    assert!(response["message"].as_str().unwrap().contains(cause), "{response}");
}

#[test]
fn a_bad_message_is_refused_and_the_next_is_answered() {
    let cases = [
        (framed("{\"seq\":"), "not JSON"),
        (framed(""), "not JSON"),
        (framed(&"[".repeat(100_000)), "not JSON"),
        (framed("[1]"), "`type`"),
        (framed(r#"{"type":"request","command":"threads"}"#), "`seq`"),
        (framed(r#"{"type":"request","seq":1}"#), "`command`"),
        (request("launch", json!(3)), "`arguments`"),
        ("Content-Type: json\r\n\r\n{}".into(), "no Content-Length"),
        ("{\"seq\":1}\n".into(), "no Content-Length"),
        ("x".repeat(1 << 20) + "\r\n\r\n", "no Content-Length"),
        ("Content-Length: 99999999999999999999999\r\n\r\n{}".into(), "Content-Length is"),
        ("Content-Length: 4000000000\r\n\r\n".into(), "Content-Length is"),
        ("Content-Length: -1\r\n\r\n{}".into(), "Content-Length is"),
        (request("stackTrace", json!({})), "before `launch`"),
        (request("launch", json!({})), "`program` is missing"),
        (request("launch", json!({ "program": "absent.rom" })), "no such file"),
        (request("launch", json!({ "program": "game.rom", "cwd": "absent" })), "`cwd`"),
        (request("launch", json!({ "program": "game.rom", "args": ["--help"] })), "--help"),
    ];
    for (message, cause) in cases {
        let responses = responses(&(message + &launch()));
        assert_eq!(responses.len(), 2, "{cause}: {responses:?}");
        assert_refused(&responses[0], cause);
        assert_eq!(responses[1]["success"], true, "{cause}: {responses:?}");
    }
}

#[test]
fn bad_arguments_are_refused() {
    let cases = [
        ("frobnicate", json!({}), "unknown request"),
        ("launch", json!({}), "already"),
        ("setBreakpoints", json!({ "source": 1 }), "`path` is missing"),
        ("setBreakpoints", json!({ "source": { "path": "a" }, "breakpoints": [{}] }), "`line`"),
        ("setDataBreakpoints", json!({ "breakpoints": [1] }), "array of objects"),
        ("variables", json!({ "variablesReference": 0 }), "no such"),
        ("setVariable", json!({ "variablesReference": 4, "name": "R1", "value": "1" }), "chip"),
        ("evaluate", json!({ "expression": "1/0" }), "zero"),
        ("readMemory", json!({ "memoryReference": "0", "count": -1 }), "`count`"),
        ("writeMemory", json!({ "memoryReference": "0", "data": "?" }), "base64"),
        ("disassemble", json!({ "memoryReference": "0", "instructionCount": u64::MAX }), "up to"),
        ("next", json!({ "granularity": "leap" }), "`granularity`"),
        ("stepOut", json!({}), "no call"),
    ];
    let input: String = cases.iter().map(|case| request(case.0, case.1.clone())).collect();
    let responses = responses(&(launch() + &input));
    assert_eq!(responses.len(), 1 + cases.len());
    for (response, (command, _, cause)) in responses[1..].iter().zip(cases) {
        assert_eq!((&response["command"], &response["request_seq"]), (&json!(command), &json!(7)));
        assert_refused(response, cause);
    }
}

#[test]
fn it_ends_with_its_input_even_in_mid_run_or_mid_message() {
    let input = launch() + &request("configurationDone", json!({})) + "Content-Length: 50\r\n\r\n{";
    assert_eq!(responses(&input).len(), 2);
}

#[cfg(unix)]
#[test]
fn a_console_command_cannot_write_among_the_messages() {
    let export = request("evaluate", json!({ "context": "repl", "expression": "export 0..9 -" }));
    assert_eq!(responses(&(launch() + &export))[1]["success"], true);
}
