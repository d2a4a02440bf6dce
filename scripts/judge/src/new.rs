//! `judge new`: the files of a new problem. Nothing here overwrites.

use crate::find::Project;
use crate::out::outln;
use crate::paths::shown;
use crate::report;
use crate::site::Site;
use crate::status::Status;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::samples;
use judge_kit::settings::Settings;

pub fn new(project: &Project, ids: &[String], judge: Option<&str>) -> Result<Status> {
    let site = Site::of(project)?;
    let home = &site.contents.home;
    let judge = judge.map(|name| home.judges.named(name)).transpose()?;
    let usual = site.judge_of_new_solutions()?;
    ensure!(ids.iter().map(|id| id.to_lowercase()).all_unique(), "an id is given twice");
    // A mistake in the last id must not leave the first half made.
    ids.iter().try_for_each(|id| site.check_free(id))?;
    for id in ids {
        let judge = judge.or_else(|| home.judge_of_id(id)).or(usual.as_ref()).cloned();
        let settings = Settings { judge, ..Settings::default() };
        let folder = site.samples(id);
        let (was_there, cases) = (folder.is_dir(), samples::list(&folder)?.cases.len());
        site.create(id, &settings)?;
        let folder = shown(&folder);
        if !was_there {
            outln!("created {folder}, for NAME.in and NAME.out");
        } else if cases == 0 {
            outln!("{folder} is there already, for NAME.in and NAME.out");
        } else {
            let cases = report::count(cases, "case");
            report::warning(&format!(
                "{folder} is there already, with {cases}; delete any that is another problem's"
            ));
        }
    }
    site.mention_init()?;
    Ok(Status::Passed)
}
