formats_deps = [opponent_dep, xml_dep]
formats_lib = static_library(
  'formats',
  data_resources,
  files(
    'campaign/mj-campaign-orders.c',
    'campaign/mj-campaign-report.c',
    'campaign/mj-clash-file.c',
    'mj-army-xml.c',
    'mj-battle-xml.c',
    'mj-campaign-xml.c',
    'mj-catalogue.c',
    'mj-entry-xml.c',
    'mj-field-xml.c',
    'mj-moves-xml.c',
    'mj-output.c',
    'mj-piece-xml.c',
    'mj-read-back.c',
    'mj-report-xml.c',
    'mj-scenario-xml.c',
    'mj-store.c',
    'mj-table-xml.c',
    'mj-xml-read.c',
    'mj-xml-write.c',
  ),
  c_pch: '../pch/gio-pch.h',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
