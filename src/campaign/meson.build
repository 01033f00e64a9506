campaign_deps = [rules_dep]
campaign_lib = static_library(
  'campaign',
  files(
    'campaign-battle.c',
    'campaign-field.c',
    'campaign-look.c',
    'campaign-map.c',
    'campaign-march.c',
    'campaign-muster.c',
    'campaign-result.c',
    'campaign-retreat.c',
    'campaign-score.c',
    'campaign-table.c',
    'campaign-tactics.c',
    'mj-campaign-briefing.c',
    'mj-campaign-rules.c',
    'mj-campaign-state.c',
    'mj-campaign.c',
    'mj-clash.c',
    'mj-playable.c',
  ),
  c_pch: '../pch/gio-pch.h',
  dependencies: campaign_deps,
)
campaign_dep = declare_dependency(link_with: campaign_lib, dependencies: campaign_deps)
