import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);

// checklists/plan-template.md
var plan_template_default = '# Plan: the change, in a few words\n\nStatus: NOT IMPLEMENTED\nLast verified: YYYY-MM-DD\n\n## Goal\n\nSay what will be true afterwards that is not true today, and why it matters.\n\n## Scope\n\nSay what the work covers, and what it leaves alone.\n\n## Current state\n\nDescribe how the code behaves today. Put real files and names in backticks, and each will be checked.\n\n## Approach\n\nDescribe the design in enough detail to disagree with.\n\n## Alternatives\n\nName what else was considered, and why it lost.\n\n## Steps\n\n- [ ] Write one step for each change, in an order that can be followed.\n- [ ] End each step with the result that shows it is done.\n\n## Files\n\nList each file after "Create:", "Modify:" or "Delete:".\n\n## Verification\n\nGive the commands to run and the results to expect.\n\n## Dependencies\n\nName the packages, services and other work that this needs, or say that there are none.\n\n## Risks\n\n### Security\n\nSay how the change affects who can do what.\n\n### Performance\n\nSay what becomes slower or larger, and by how much.\n\n### Compatibility\n\nSay who depends on what changes.\n\n## Rollback\n\nSay how to undo the change.\n\n## Open questions\n\nList what is undecided and who decides, or say that nothing is.\n';

export {
  plan_template_default
};
