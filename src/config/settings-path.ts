// Apart from the defaults, since the hook needs these before every edit, and not the matcher for globs.
export const SETTINGS_PATH = ".github/plan-critic.yml";

export const SETTINGS_PATHS = [SETTINGS_PATH, ".github/plan-critic.yaml"];
