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
    let mut messages = messages(&Folder::new(), input);
    messages.retain(|message| message["type"] == "response");
    messages
}

fn messages(folder: &Folder, input: &str) -> Vec<Value> {
    let outcome = folder.msx1("dap").write_stdin(input).assert().success();
    let mut rest = str::from_utf8(&outcome.get_output().stdout).unwrap();
    let mut messages: Vec<Value> = Vec::new();
    while !rest.is_empty() {
        let (length, after) =
            rest.strip_prefix("Content-Length: ").unwrap().split_once("\r\n\r\n").unwrap();
        let (body, after) = after.split_at(length.parse().unwrap());
        messages.push(serde_json::from_str(body).unwrap());
        rest = after;
    }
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

/// The messages of a session whose editor describes itself with `client`, and then makes `requests`.
fn session(
    folder: &Folder,
    client: Value,
    launch: Value,
    requests: &[(&str, Value)],
) -> Vec<Value> {
    let requests = requests.iter().map(|(command, arguments)| request(command, arguments.clone()));
    let start = request("initialize", client) + &request("launch", launch);
    messages(folder, &requests.fold(start, |input, request| input + &request))
}

fn bodies<'a>(messages: &'a [Value], command: &str) -> Vec<&'a Value> {
    messages.iter().filter(|it| it["command"] == command).map(|it| &it["body"]).collect()
}

#[test]
fn a_breakpoint_belongs_to_one_file_and_is_refused_with_its_line() {
    let folder = Folder::new();
    folder.write("game.sld", "|SLD.data.version|1\na/game.asm|3||0|0|16400|T|\n");
    for name in ["a", "b"] {
        std::fs::create_dir(folder.path(name)).unwrap();
        folder.write(format!("{name}/game.asm"), "");
    }
    let set = |name: &str| {
        let source = json!({ "path": folder.path(name) });
        (
            "setBreakpoints",
            json!({ "source": source, "breakpoints": [{ "line": 3 }, { "line": 9 }] }),
        )
    };
    for (is_plain_run, in_a) in [(false, true), (true, false)] {
        let launch = json!({ "program": "game.rom", "noDebug": is_plain_run });
        let messages = session(&folder, json!({}), launch, &[set("a/game.asm"), set("b/game.asm")]);
        let all = bodies(&messages, "setBreakpoints").into_iter();
        let all = all.flat_map(|body| body["breakpoints"].as_array().unwrap());
        let found: Value = all.map(|it| json!([it["line"], it["verified"]])).collect();
        assert_eq!(found, json!([[3, in_a], [9, false], [3, false], [9, false]]));
    }
}

#[test]
fn a_completion_starts_where_the_editor_expects() {
    let cases = [
        (json!({}), 1, 1),
        (json!({ "columnsStartAt1": false }), 0, 0),
        (json!({ "clientID": "neovim" }), 1, 0),
    ];
    for (client, first_column, start) in cases {
        let complete = ("completions", json!({ "text": "backt", "column": 5 + first_column }));
        let messages =
            session(&Folder::new(), client, json!({ "program": "game.rom" }), &[complete]);
        let expected = json!([{ "label": "backtrace", "start": start, "length": 5 }]);
        assert_eq!(bodies(&messages, "completions")[0]["targets"], expected);
    }
}

#[test]
fn an_editor_gets_only_what_it_has_asked_for() {
    let write = |is_partial| json!({ "memoryReference": "vram:0x3ffe", "data": "AQID", "allowPartial": is_partial });
    let requests = [
        ("writeMemory", write(false)),
        ("writeMemory", write(true)),
        ("evaluate", json!({ "expression": "JIFFY" })),
        ("variables", json!({ "variablesReference": 1, "start": 7, "count": 1 })),
    ];
    for is_able in [false, true] {
        let client = json!({ "supportsMemoryReferences": is_able, "supportsInvalidatedEvent": is_able, "supportsMemoryEvent": is_able });
        let messages = session(&Folder::new(), client, json!({ "program": "game.rom" }), &requests);
        let written = bodies(&messages, "writeMemory");
        assert_eq!(
            (&written[0]["bytesWritten"], &written[1]["bytesWritten"]),
            (&Value::Null, &json!(2))
        );
        for event in ["invalidated", "memory"] {
            assert_eq!(messages.iter().any(|it| it["event"] == event), is_able, "{event}");
        }
        let variables = bodies(&messages, "variables")[0]["variables"].as_array().unwrap();
        assert_eq!((variables.len(), &variables[0]["name"]), (1, &json!("af")));
        for described in [bodies(&messages, "evaluate")[0], &variables[0]] {
            assert_eq!(described["memoryReference"].is_string(), is_able);
        }
    }
}

#[test]
fn a_symbol_in_a_bank_is_read_in_that_bank() {
    let folder = Folder::new();
    folder.write(
        "mega.rom",
        [crate::folder::cartridge(&[]).repeat(4)[..0x8000].to_vec(), vec![0x3C; 0x8000]].concat(),
    );
    folder.write("mega.noi", "DEF _far 0x28000\n");
    let requests = [
        ("evaluate", json!({ "expression": "far" })),
        ("readMemory", json!({ "memoryReference": "bank2:0x8000", "count": 1 })),
        ("disassemble", json!({ "memoryReference": "bank2:0x8000", "instructionCount": 1 })),
        ("dataBreakpointInfo", json!({ "name": "far" })),
    ];
    let launch = json!({ "program": "mega.rom", "args": ["--mapper", "ascii16"] });
    let messages = session(&folder, json!({ "supportsMemoryReferences": true }), launch, &requests);
    assert_eq!(bodies(&messages, "evaluate")[0]["memoryReference"], "bank2:0x8000");
    assert_eq!(bodies(&messages, "readMemory")[0]["data"], "PA==");
    let instruction = &bodies(&messages, "disassemble")[0]["instructions"][0];
    assert_eq!(
        (&instruction["instruction"], &instruction["symbol"]),
        (&json!("inc a"), &json!("_far"))
    );
    // By its name, so that it follows the symbol into a new build.
    assert_eq!(bodies(&messages, "dataBreakpointInfo")[0]["dataId"], "&far/1");
}
