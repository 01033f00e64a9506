app_sources += files(
  'mj-completer.c',
  'mj-editor-page.c',
  'mj-form-rows.c',
  'mj-option-rows.c',
  'mj-shelf-controls.c',
  'mj-shelf-tab.c',
  'mj-table-rows.c',
)
app_layouts += [
  'library/completer.ui',
  'library/editor-page.ui',
  'library/shelf-tab.ui',
  'library/table-rows.ui',
]
