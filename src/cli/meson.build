montjoy_cli = executable(
  'montjoy-cli',
  files(
    'main.c',
    'mj-cli-advise.c',
    'mj-cli-army.c',
    'mj-cli-campaign.c',
    'mj-cli-check.c',
    'mj-cli-new.c',
    'mj-cli-play.c',
    'mj-cli-report.c',
    'mj-cli-roster.c',
    'mj-cli-status.c',
    'mj-cli.c',
  ),
  c_pch: '../pch/pango-pch.h',
  dependencies: [draft_dep, report_dep],
  install: true,
)
