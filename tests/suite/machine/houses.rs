//! `by-ear houses`, and `--house`.

use std::fs;

use crate::support::{Home, Piping};

#[test]
fn a_house_is_built_listed_checked_and_played_by_its_name() {
    let home = Home::new();
    home.pipe("houses new", "Our flat\nfoyer\nkitchen and Ada's bedroom\ndone\n");
    assert!(home.pipe("houses", "").contains("our flat: "));
    let game = home.command("shoe --house").arg("Our Flat").feed("map\n");
    assert!(String::from_utf8_lossy(&game.stdout).contains("Ada's bedroom"));
}

#[test]
fn a_faulty_file_ends_with_status_2_and_its_line() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("flat.toml");
    fs::write(&file, "doors = [['a', 'b']]\n[rooms]\na = 'kitchen'\nb = 'atic'\n").unwrap();
    for command in ["houses check", "shoe --house"] {
        let refused = home.command(command).arg(&file).feed("");
        let told = String::from_utf8_lossy(&refused.stderr);
        assert_eq!(refused.status.code(), Some(2));
        assert!(told.contains("flat.toml, line 4: ") && told.contains(r#""attic""#), "{told}");
    }
    assert_eq!(home.command("escape --mode hunted --house sarah").feed("").status.code(), Some(2));
}
