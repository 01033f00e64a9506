# Each feature lists its own sources, and its Builder files under ui/.
app_sources = files('main.c')
app_layouts = []
subdir('armies')
subdir('balance')
subdir('battle')
subdir('calculator')
subdir('campaign')
subdir('house-rules')
subdir('library')
subdir('log')
subdir('phones')
subdir('photos')
subdir('print')
subdir('report')
subdir('roster')
subdir('scenarios')
subdir('screen')
subdir('solo')
subdir('start')
subdir('widgets')
subdir('window')

layouts = ''
foreach layout : app_layouts
  layouts += '<file preprocess="xml-stripblanks">@0@</file>'.format(layout)
endforeach
ui_resources = gnome.compile_resources(
  'mj-ui-resources',
  configure_file(
    input: meson.project_source_root() / 'ui/ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'LAYOUTS': layouts},
  ),
  source_dir: meson.project_source_root() / 'ui',
  c_name: 'mj_ui',
)

montjoy = executable(
  'montjoy',
  app_sources,
  ui_resources,
  c_pch: '../pch/adwaita-pch.h',
  dependencies: [phones_dep, gtk_dep, adwaita_dep],
  install: true,
)
