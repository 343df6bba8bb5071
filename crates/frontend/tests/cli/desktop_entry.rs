//! `msx1 desktop-entry`, as the desktop's own tools see it.

use std::fs;

use crate::folder::{Folder, PROGRAM};

const ENTRY: &str = "data/applications/msx1.desktop";

fn require_tools(folder: &Folder) {
    let tools = "desktop-file-validate update-desktop-database update-mime-database gio";
    assert!(folder.shell(&format!("type {tools}")).ok().is_ok(), "this test needs {tools}");
}

fn shell(folder: &Folder, script: &str) -> String {
    let mut command = folder.shell(script);
    let output = command.env("HOME", folder.path("")).env("LC_ALL", "C").assert().success();
    String::from_utf8(output.stderr("").get_output().stdout.clone()).unwrap()
}

#[test]
fn it_is_valid_opens_our_files_and_can_be_removed() {
    let folder = Folder::new();
    require_tools(&folder);
    assert_eq!(shell(&folder, "$0 desktop-entry").lines().count(), 3);
    assert_eq!(shell(&folder, &format!("desktop-file-validate {ENTRY}")), "");
    let entry = String::from_utf8(folder.read(ENTRY)).unwrap();
    assert!(entry.contains(&format!("--captures {:?} %f\n", folder.path("Pictures/msx1"))));
    let icon = String::from_utf8(folder.read("data/icons/hicolor/scalable/apps/msx1.svg")).unwrap();
    assert!(roxmltree::Document::parse(&icon).unwrap().root_element().has_tag_name("svg"));

    folder.write("game.cas", b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74\0");
    folder.write("GAME.DSK", [0xEB; 512]);
    folder.write("page.tsx", "export const page = <p/>;\n");
    let type_of = |name: &str| {
        let info = shell(&folder, &format!("gio info -a standard::content-type {name}"));
        info.split_whitespace().last().unwrap().to_owned()
    };
    for (name, kind) in [("game.rom", "rom"), ("game.cas", "tape"), ("GAME.DSK", "disk")] {
        assert_eq!(type_of(name), format!("application/x-msx-{kind}"));
        assert!(shell(&folder, &format!("gio mime {}", type_of(name))).contains("msx1.desktop"));
    }
    assert!(!type_of("page.tsx").contains("msx"));

    assert_eq!(shell(&folder, "$0 desktop-entry --remove").lines().count(), 3);
    assert!(!type_of("game.cas").contains("msx") && !folder.path(ENTRY).exists());
}

#[test]
fn a_folder_with_any_signs_in_its_name_reaches_the_program() {
    const NAME: &str = r#"a "b" $c `d` \e 100% é"#;
    let folder = Folder::new();
    require_tools(&folder);
    folder.msx1("desktop-entry --captures").arg(NAME).assert().success();
    let entry = String::from_utf8(folder.read(ENTRY)).unwrap();
    let program = fs::canonicalize(PROGRAM).unwrap();
    folder.write(ENTRY, entry.replace(&format!("{program:?}"), "echo"));
    let said = shell(&folder, &format!("desktop-file-validate {ENTRY}; gio launch {ENTRY} | cat"));
    assert_eq!(said, format!("play --captures {}\n", folder.path(NAME).display()));
}
