//! Debugs programs that SDCC has just built: the manual's banked game, and one with every kind of
//! variable. The expected values are those of their sources.

use std::fs;
use std::path::Path;
use std::process::Command;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

const RAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/tutorial/rain");
const VARIABLES: &str = include_str!("variables.c");

struct Project(TempDir);

impl Project {
    fn rain() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.shell(&format!("cp '{RAIN}'/* . && sh build"));
        project
    }

    fn variables(options: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        fs::write(project.0.path().join("variables.c"), VARIABLES).unwrap();
        project.shell(&format!(
            "sdasz80 -o crt0.rel '{RAIN}/crt0.s' && sdcc -mz80 --debug {options} -c variables.c && \
             sdcc -mz80 --debug --no-std-crt0 --code-loc 0x4020 --data-loc 0xC000 -o rain.ihx \
             crt0.rel variables.rel && makebin -s 49152 rain.ihx all.bin && \
             tail -c 32768 all.bin >rain.rom"
        ));
        project
    }

    fn shell(&self, script: &str) {
        let output =
            Command::new("sh").args(["-ec", script]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn msx1(&self, arguments: &str) -> assert_cmd::Command {
        let mut program = cargo_bin_cmd!("msx1");
        program.current_dir(&self.0).env("XDG_DATA_HOME", self.0.path()).args(arguments.split(' '));
        program
    }

    /// What a session prints in which every command succeeds.
    #[track_caller]
    fn debug(&self, commands: &str) -> String {
        let outcome =
            self.msx1("debug --headless rain.rom").write_stdin(commands).assert().success();
        String::from_utf8_lossy(&outcome.get_output().stdout).into()
    }

    /// As `debug`, with the build in the folder `next` put in place between the two lots of commands.
    fn debug_across_build(&self, before: &str, after: &str) -> String {
        self.shell(&format!(
            "{{ printf '%s\\n' '{before}' 'screenshot ready.png'
                for try in $(seq 1200); do [ -e ready.png ] || sleep 0.05; done
                cp next/rain.noi next/rain.cdb next/rain.rom .
                printf '%s\\n' '{after}'
             }} | XDG_DATA_HOME=$PWD '{}' debug --headless rain.rom >out",
            env!("CARGO_BIN_EXE_msx1")
        ));
        fs::read_to_string(self.0.path().join("out")).unwrap()
    }

    /// `FILE:LINE` for the line that has `text`.
    fn line(&self, file: &str, text: &str) -> String {
        let source = fs::read_to_string(self.0.path().join(file)).unwrap();
        format!("{file}:{}", source.lines().position(|line| line.contains(text)).unwrap() + 1)
    }
}

#[track_caller]
fn has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is not next in:\n{text}")).1;
    }
}

fn globals_are_shown_with_their_types() {
    let cases = [
        ("first", "{next = 0xc0"),
        (
            "*first.next",
            "{next = 0x0000, name = \"two\", low = 5, middle = -3, both = {word = 4660, bytes = {52, 18}}}  struct node",
        ),
        ("first.next->both.bytes[1]", "0x12 (18)  unsigned char at"),
        ("second.middle", "-0x03 (-3)  int:4"),
        ("grid[1]", "{0, 0, 42, 0}  unsigned char [4]"),
        ("*(grid[0] + 6)", "0x2a (42)"),
        ("&grid[2] - &grid[0]", "0x02 (2)"),
        ("big", "(-100000)  long"),
        ("huge", "(5000000000)"),
        ("ratio", "1.5  float"),
        ("flag", "true  bool"),
        ("small * 2", "(-10)"),
        ("message", "\"hello\"  unsigned char *"),
        ("hidden + 1", "(301)"),
        ("::frame", "(777)  unsigned int"),
    ];
    let project = Project::variables("");
    for (expression, expected) in cases {
        let printed = project.debug(&format!("frames 20\necho :\nprint {expression}"));
        has(&printed, &["\n:\n", expected]);
    }
    project.debug(
        "frames 20\nassert frame == 20\nset second.middle = -8 ratio = 3 first.next->name[0] = 'T' big = hidden\n\
         assert second.middle == -8 && second.low == 5 && ratio == 3 && second.name[0] == 'T' && big == 300",
    );
    project
        .msx1("debug --headless rain.rom")
        .write_stdin("frames 20\nset small = 300")
        .assert()
        .code(2);
}

/// A script that took them for plain symbols, as the release did, means the same.
fn a_global_is_its_address_wherever_one_is_wanted() {
    Project::variables("").debug(
        "frames 20\nassert peek16(hidden) == 300 && peek(hidden + 1) == 1 && peek(grid + 6) == 42\n\
         poke hidden 5\nassert hidden == 261\nset hl = hidden\nassert hl == hidden && hl == _hidden\n\
         assert hl == &hidden && peek(&frame + 1) == 3 && peek16(first) == second",
    );
}

fn a_local_is_right_or_unavailable() {
    for options in
        ["", "--opt-code-size", "--fomit-frame-pointer", "--no-peep", "--max-allocs-per-node 100"]
    {
        let (mut commands, mut expected) = (String::new(), Vec::new());
        for (number, line) in (1..).zip(VARIABLES.lines()).skip(1) {
            let values =
                line.split_once("/* => ").map(|it| it.1.trim_end_matches(" */").split(", "));
            for (name, value) in values.into_iter().flatten().filter_map(|it| it.split_once(' ')) {
                commands += &format!("tbreak variables.c:{number}\nrun\necho :\nprint {name}\n");
                expected.push((number, name, format!("({value})")));
            }
        }
        let printed = Project::variables(options).debug(&commands);
        let answers: Vec<_> =
            printed.split("\n:\n").skip(1).filter_map(|it| it.lines().next()).collect();
        assert_eq!(answers.len(), expected.len());
        for (answer, (line, name, value)) in answers.iter().zip(&expected) {
            assert!(
                answer.contains(value) || answer.starts_with("unavailable"),
                "{options} {line} {name}: {answer}"
            );
        }
        let unavailable = answers.iter().filter(|it| it.starts_with("unavailable")).count();
        assert!(unavailable * 8 <= answers.len(), "{options}: {answers:#?}");
    }
}

fn a_local_hides_a_register_and_a_callers_can_be_read() {
    let project = Project::variables("");
    let printed = project.debug(
        "break mix if a == 1000 && b == 7\ncontinue\nassert A != a\nnl\nset b = 9\nnl\nassert d == 1009\n\
         up\nprint own.both\ndown\nwatch d\ninfo locals",
    );
    has(
        &printed,
        &["#1 ", "sink = mix(", "{word = 99, ", "write to 0x", "..0x", "d = 0x03f1 (1009)"],
    );
}

fn steps_go_into_and_out_of_banked_functions_both_ways() {
    let project = Project::rain();
    let call = project.line("rain.c", "        show_score();");
    let printed = project
        .debug(&format!("until {call}\nsl\nbt\nsl\nassert column == 2\nfl\nfl\nrnl\nnl\necho :"));
    has(
        &printed,
        &[
            "score.c:15  show_number(2,",
            "bcall",
            "at rain.c:",
            "score.c:7  for",
            "score.c:1",
            "rain.c:",
            "show_score();",
            "rain.c:",
        ],
    );
    assert!(!printed.split("\n:").next().unwrap().lines().last().unwrap().contains("score.c"));
    let start = project.line("drops.c", "drops[number].column");
    has(
        &project.debug(&format!("break {start} if number == 2\nc\nprint number\nlist")),
        &["bank 1", "(2)", "=>"],
    );
}

fn a_watchpoint_has_the_size_of_its_variable() {
    let printed = Project::rain()
        .debug("watch player.score\nwatch drops\ndelete 2\nframes 9\nset player.score = 250\nc\nc");
    has(
        &printed,
        &["<_player+2>..", "<_drops>..", "at drops.c:15", "now player.score = 0x0104 (260)"],
    );
}

fn a_reload_follows_lines_and_variables_into_a_build_where_all_has_moved() {
    let (project, commands) = (
        Project::rain(),
        "break drops.c:15 if player.lives == 2\nwatch player.score if value == 99",
    );
    project.shell(
        "mkdir next; cp *.c *.h *.s build next; cd next
         sed -i 's/^struct drop drops/uint8_t before[9]; &/' rain.c
         sed -i 's/^static uint8_t column;/& void filler(void) { column += 77; }/' drops.c
         sh build",
    );
    let printed = project.debug_across_build(
        &format!("{commands}\nc\nprint &ticks\nprint ticks"),
        "reload\nprint &ticks\nprint ticks\nassert drop->row == 22 && player.lives == 2",
    );
    has(
        &printed,
        &["Read", "Read", "Breakpoint 1: drops.c:15", "Watchpoint 2", "Back at breakpoint 1"],
    );
    let numbers =
        |ty: &str| Vec::from_iter(printed.lines().filter_map(|it| Some(it.split_once(ty)?.0)));
    let (addresses, values) = (numbers("  unsigned int *"), numbers("  unsigned int at"));
    assert!(addresses[0] != addresses[1] && values[0] == values[1], "{printed}");
}

fn a_poke_at_a_stop_is_there_after_a_reload_that_stops_sooner() {
    let project = Project::rain();
    project.shell(
        r#"mkdir next; cp rain.noi rain.cdb rain.rom next
           sed -i 's/ticks++;/& __asm__("ex (sp),hl"); __asm__("ex (sp),hl");/' rain.c
           sh build"#,
    );
    let printed = project.debug_across_build(
        "break rain.c:42 if ticks == 5\nc\nset player.lives = 9",
        "reload\nassert player.lives == 9",
    );
    has(&printed, &["Back at breakpoint 1"]);
}

fn coverage_adds_up_over_the_scripts() {
    let project = Project::rain();
    let scripts = [("idle", ""), ("left", "press left\n")];
    for (name, keys) in scripts {
        let script = format!("cartridge rain.rom\n{keys}until ticks == 8\nassert 1");
        fs::write(project.0.path().join(Path::new(name).with_extension("msxtest")), script)
            .unwrap();
    }
    project.msx1("test . --coverage out.info").assert().success();
    let report = fs::read_to_string(project.0.path().join("out.info")).unwrap();
    let count = |file: &str, text: &str| {
        let (place, record) =
            (project.line(file, text), report.split(&format!("{file}\n")).nth(1).unwrap());
        let start = format!("DA:{},", place.split(':').nth(1).unwrap());
        record.lines().find_map(|line| line.strip_prefix(&start)).unwrap().to_owned()
    };
    // Each script starts three drops, and shows the score in seven frames.
    assert_eq!(
        [count("drops.c", "column = (5"), count("score.c", "put(29"), count("drops.c", "lives--")],
        ["6", "14", "0"]
    );
}

fn main() {
    let can_run = cfg!(unix) && Command::new("sdcc").arg("--version").output().is_ok();
    macro_rules! trials {
        ($($test:ident,)*) => {
            vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) }).with_ignored_flag(!can_run),)*]
        };
    }
    let trials = trials![
        globals_are_shown_with_their_types,
        a_global_is_its_address_wherever_one_is_wanted,
        a_local_is_right_or_unavailable,
        a_local_hides_a_register_and_a_callers_can_be_read,
        steps_go_into_and_out_of_banked_functions_both_ways,
        a_watchpoint_has_the_size_of_its_variable,
        a_reload_follows_lines_and_variables_into_a_build_where_all_has_moved,
        a_poke_at_a_stop_is_there_after_a_reload_that_stops_sooner,
        coverage_adds_up_over_the_scripts,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
