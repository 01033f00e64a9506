project(
  'montjoy',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.montjoy.Montjoy'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# The floor is Debian 12. Pinning the version macros keeps newer libraries from adding warnings.
add_project_arguments(
  '-DGETTEXT_PACKAGE="montjoy"',
  '-DMJ_APP_ID="@0@"'.format(app_id),
  '-DMJ_VERSION="@0@"'.format(meson.project_version()),
  '-DMJ_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Declarations are tables of structs that leave their later fields at zero.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# The engine is many small functions over GLib, so it gains by inlining and by direct calls.
if get_option('optimization') in ['2', '3']
  add_project_arguments(
    cc.get_supported_arguments('-fno-plt', '-fno-semantic-interposition'),
    language: 'c',
  )
endif

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)
if get_option('window')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
endif

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
