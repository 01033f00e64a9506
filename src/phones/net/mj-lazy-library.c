#include "phones/net/mj-lazy-library.h"

#include <gmodule.h>
#include <string.h>

gboolean mj_lazy_library_load(const char *file, const char *const *names, void *functions,
                              GError **error) {
  GModule *module = g_module_open(file, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  void *function = module;
  for (gsize i = 0; function && names[i]; i++)
    if (g_module_symbol(module, names[i], &function))
      memcpy((char *)functions + i * sizeof function, &function, sizeof function);
  if (!function)
    return mj_fail(error, MJ_ERROR_FILE, _("Phones need the library %s. %s"), file,
                   g_module_error());
  g_module_make_resident(module);
  return TRUE;
}
