#include "phones/net/mj-networks.h"

#include "base/mj-base.h"

static GArray *mock_interfaces(const char *list) {
  GArray *interfaces = mj_array_new(sizeof(MjInterface), NULL);
  g_auto(GStrv) words = mj_words_split(list);
  for (guint i = 0; words[i]; i++) {
    g_auto(GStrv) parts = g_strsplit(words[i], ":", 3);
    if (!parts[1])
      continue;
    MjInterface one = {.is_hardware = parts[2] != NULL,
                       .is_wireless = mj_same(parts[2], "wireless")};
    g_strlcpy(one.name, parts[0], sizeof one.name);
    g_strlcpy(one.address, parts[1], sizeof one.address);
    g_array_append_val(interfaces, one);
  }
  return interfaces;
}

static MjNetworkKind kind_of(const MjInterface *interface) {
  if (interface->is_hardware)
    return interface->is_wireless ? MJ_NETWORK_WIFI : MJ_NETWORK_CABLE;
  return MJ_NETWORK_VIRTUAL;
}

static int best_first(const void *a, const void *b) {
  return (int)((const MjNetwork *)a)->kind - (int)((const MjNetwork *)b)->kind;
}

GArray *mj_networks_list(void) {
  const MjNetwork own = {{"lo", "127.0.0.1"}, MJ_NETWORK_OWN};
  const char *mock = g_getenv("MONTJOY_INTERFACES");
  g_autoptr(GArray) interfaces = mock ? mock_interfaces(mock) : mj_list_interfaces();
  GArray *networks = g_array_append_vals(mj_array_new(sizeof(MjNetwork), NULL), &own, 1);
  MJ_EACH_IN (const MjInterface, interface, interfaces)
    if (!g_str_equal(interface->address, own.interface.address))
      g_array_append_vals(networks, (&(MjNetwork){*interface, kind_of(interface)}), 1);
  g_array_sort(networks, best_first);
  return networks;
}

char *mj_network_describe(const MjNetwork *network) {
  const MjInterface *interface = &network->interface;
  switch (network->kind) {
  case MJ_NETWORK_WIFI:
    return g_strdup_printf(_("%s (Wi-Fi)"), interface->address);
  case MJ_NETWORK_CABLE:
    return g_strdup_printf(_("%s (cable)"), interface->address);
  case MJ_NETWORK_OWN:
    return g_strdup_printf(_("%s (this computer only)"), interface->address);
  default:
    /* Translators: an address, then the name of an interface such as tun0. */
    return g_strdup_printf(_("%s (%s, a VPN or a container)"), interface->address, interface->name);
  }
}
