# What the window decides without any widget, so that tests reach it with no display.
app_logic_lib = static_library(
  'app-logic',
  files(
    'calculator/mj-draft-keys.c',
    'calculator/mj-draft-pick.c',
    'calculator/mj-draft.c',
    'library/mj-library.c',
    'log/mj-log-list.c',
  ),
  dependencies: formats_dep,
)
app_logic_dep = declare_dependency(
  link_with: app_logic_lib,
  include_directories: ['calculator', 'library', 'log'],
)

if not get_option('window')
  subdir_done()
endif

montjoy = executable(
  'montjoy',
  ui_resources,
  files(
    'main.c',
    'battle/mj-battle-actions.c',
    'battle/mj-battle-keys.c',
    'battle/mj-battle-page.c',
    'battle/mj-briefing.c',
    'battle/mj-counter-view.c',
    'battle/mj-display-view.c',
    'battle/mj-meter.c',
    'battle/mj-roster.c',
    'battle/mj-status-strip.c',
    'battle/mj-unit-card.c',
    'calculator/mj-calculator.c',
    'calculator/mj-dice-control.c',
    'calculator/mj-fact-control.c',
    'calculator/mj-idle-view.c',
    'calculator/mj-input-button.c',
    'calculator/mj-odds-view.c',
    'calculator/mj-order-form.c',
    'calculator/mj-result-view.c',
    'library/mj-editor-page.c',
    'log/mj-log-row.c',
    'log/mj-log-view.c',
    'log/mj-quick-entry.c',
    'mj-application.c',
    'mj-window.c',
    'paper/mj-print-page.c',
    'start/mj-home-page.c',
    'start/mj-option-rows.c',
    'start/mj-recent.c',
    'start/mj-start-page.c',
    'widgets/mj-save-file.c',
    'widgets/mj-store-notice.c',
    'widgets/mj-widgets.c',
    'widgets/mj-wrap.c',
  ),
  include_directories: ['battle', 'paper', 'start', 'widgets'],
  dependencies: [app_logic_dep, formats_dep, print_dep, gtk_dep, adwaita_dep, math_dep],
  install: true,
)
