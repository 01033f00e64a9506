/* A list under an entry, of the names that could finish what is being typed there. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/own-game/mj-suggestions.h"

#define MJ_TYPE_COMPLETER (mj_completer_get_type())
G_DECLARE_FINAL_TYPE(MjCompleter, mj_completer, MJ, COMPLETER, GtkPopover)

typedef MjSuggestions (*MjSuggest)(GtkWidget *owner, const char *text, int cursor);

/* Whether some of a widget is within its window. GTK cannot place a popover for one that has been
 * scrolled off the screen. */
gboolean mj_is_within_window(GtkWidget *widget);

/* The list becomes a child of the owner, a box that the entry is in. Ctrl+Space shows every name;
 * with has_arrow, so do Down and an arrow in the entry. */
void mj_completer_attach(GtkEntry *entry, GtkBox *owner, MjSuggest suggest, gboolean has_arrow);
