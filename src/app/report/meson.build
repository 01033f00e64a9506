app_sources += files(
  'mj-doc-view.c',
  'mj-replay-page.c',
  'mj-report-export.c',
  'mj-report-page.c',
  'mj-report-task.c',
  'mj-words-dialog.c',
)
app_layouts += [
  'report/replay-page.ui',
  'report/report-page.ui',
  'report/words-dialog.ui',
]
