app_sources += files(
  'mj-base-button.c',
  'mj-battle-actions.c',
  'mj-battle-keys.c',
  'mj-battle-page.c',
  'mj-field-pane-draw.c',
  'mj-field-pane-pointer.c',
  'mj-field-pane.c',
  'mj-play-parts.c',
  'mj-status-strip.c',
  'mj-tiles.c',
)
app_layouts += [
  'battle/battle-page.ui',
  'battle/field-pane.ui',
  'battle/status-strip.ui',
]
