rules_lib = static_library(
  'rules',
  files(
    'agincourt/agincourt-camp.c',
    'agincourt/agincourt-fight.c',
    'agincourt/agincourt-look.c',
    'agincourt/agincourt-pips.c',
    'agincourt/agincourt-rout.c',
    'agincourt/mj-agincourt.c',
    'mj-registry.c',
    'one-hour/mj-one-hour.c',
    'one-hour/one-hour-act.c',
    'one-hour/one-hour-cards.c',
    'one-hour/one-hour-deck.c',
    'one-hour/one-hour-fight.c',
    'one-hour/one-hour-look.c',
    'one-hour/one-hour-muster.c',
    'one-hour/one-hour-result.c',
    'one-hour/one-hour-turn.c',
    'shared/mj-contest.c',
  ),
  dependencies: model_dep,
)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: '.', dependencies: model_dep)
