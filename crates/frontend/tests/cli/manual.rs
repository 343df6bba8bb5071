//! The manual page and the completions.

use crate::folder::Folder;

#[test]
fn the_manual_has_every_command_with_its_options() {
    let folder = Folder::new();
    let manual = folder.text("manual").replace("\\-", "-");
    assert_eq!(manual.matches(".TH ").count(), 1);
    let help = folder.text("--help");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|&command| !["", "help"].contains(&command))
        .collect();
    assert!(commands.contains(&"run"));
    for command in commands {
        let heading = format!(".SH \"MSX1 {}\"", command.to_uppercase());
        let section = manual.split_once(&heading).expect(command).1.split("\n.SH").next().unwrap();
        let help = folder.text(&format!("{command} --help"));
        for option in help.lines().filter_map(|line| line.strip_prefix("      --")) {
            let option = option.split([' ', '[']).next().unwrap();
            assert!(section.contains(&format!("--{option}")), "{command} --{option}");
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_an_option_of_a_command() {
    let script = "$0 completions bash > script; . ./script; set +e
        COMP_WORDS=(msx1 run --vg); COMP_CWORD=2; _msx1 msx1 --vg run; echo ${COMPREPLY[@]}";
    Folder::new().shell(script).assert().success().stdout("--vgm\n");
}
