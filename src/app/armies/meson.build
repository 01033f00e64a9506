app_sources += files(
  'mj-armies-tab.c',
  'mj-army-editor.c',
  'mj-army-list.c',
  'mj-army-row.c',
  'mj-army-widgets.c',
  'mj-battle-setup.c',
  'mj-gear-field.c',
  'mj-import-page.c',
  'mj-import-preview.c',
  'mj-piece-form.c',
  'mj-trait-list.c',
)
app_layouts += [
  'armies/armies-tab.ui',
  'armies/army-editor.ui',
  'armies/army-row.ui',
  'armies/battle-setup.ui',
  'armies/gear-field.ui',
  'armies/import-page.ui',
  'armies/import-preview.ui',
  'armies/piece-form.ui',
]
