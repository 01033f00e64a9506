/* The addresses on which phones could reach this computer. */
#pragma once

#include "base/mj-platform.h"

/* From the best to serve on to the worst. */
typedef enum {
  MJ_NETWORK_WIFI,
  MJ_NETWORK_CABLE,
  MJ_NETWORK_OWN,     /* loopback, which no other device can reach */
  MJ_NETWORK_VIRTUAL, /* a VPN's, a container's or a virtual machine's */
} MjNetworkKind;

typedef struct {
  MjInterface interface;
  MjNetworkKind kind;
} MjNetwork;

/* MjNetwork, the default first. That is never a virtual one, since there is always loopback.
 * For tests, $MONTJOY_INTERFACES stands in for the system's list: "wlan0:127.0.0.2:wireless
 * eth0:127.0.0.3:hardware tun0:127.0.0.4". */
GArray *mj_networks_list(void);
/* "192.168.1.20 (Wi-Fi)". */
char *mj_network_describe(const MjNetwork *network);
