/* Plain keys go to the calculator from wherever the focus is, unless that is a text field. */
#include "app/battle/mj-battle-page-private.h"

#include "app/widgets/mj-keys.h"

static gboolean send_key(MjBattlePage *self, char key) {
  mj_draft_input(self->draft, &(MjInput){MJ_INPUT_KEY, .key = key});
  gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
  return TRUE;
}

/* The id of the unit whose card or base this is, or NULL. */
static const char *unit_of(GtkWidget *widget) {
  if (MJ_IS_BASE_BUTTON(widget))
    return mj_base_button_id(MJ_BASE_BUTTON(widget));
  return MJ_IS_UNIT_CARD(widget) ? mj_unit_card_id(MJ_UNIT_CARD(widget)) : NULL;
}

/* Enter presses a button or picks a card that has the focus, until there is a result to apply. */
static gboolean takes_enter(MjBattlePage *self, GtkWidget *focus) {
  const MjTrial *trial = mj_draft_view(self->draft)->trial;
  gboolean ready = trial && trial->status == MJ_TRIAL_DONE;
  return !focus || focus == GTK_WIDGET(self->calculator) ||
         (ready &&
          (unit_of(focus) || (GTK_IS_TOGGLE_BUTTON(focus) &&
                              gtk_widget_is_ancestor(focus, GTK_WIDGET(self->calculator)))));
}

static gboolean nudge(MjBattlePage *self, GtkWidget *focus, char sign) {
  if (!unit_of(focus))
    return send_key(self, sign);
  mj_draft_input(self->draft, &(MjInput){MJ_INPUT_NUDGE, unit_of(focus),
                                         .answer.value.number = sign == '+' ? 1 : -1});
  return TRUE;
}

/* What a key does on the field, if anything. Most shape the move of the units that are picked. */
static MjInput move_for(MjBattlePage *self, guint key, gunichar character, gboolean shifted) {
  static const guint ARROWS[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
  for (int i = 0; shifted && i < (int)G_N_ELEMENTS(ARROWS); i++)
    if (key == ARROWS[i])
      return (MjInput){MJ_INPUT_STEP, .angle = mj_field_pane_bearing(self->field, i)};
  switch (character) {
  case '>':
    return (MjInput){MJ_INPUT_FULL_MOVE};
  case '.':
    return (MjInput){MJ_INPUT_GROUP};
  case '[':
  case ']':
    return (MjInput){MJ_INPUT_WHEEL, .angle = character == ']' ? MJ_WHEEL_STEP : -MJ_WHEEL_STEP};
  case '!':
    return (MjInput){MJ_INPUT_SNAP};
  case '#':
    return (MjInput){MJ_INPUT_TRUST};
  case '@':
    return (MjInput){MJ_INPUT_PUT};
  default:
    return (MjInput){MJ_INPUT_NONE};
  }
}

static gboolean on_key(MjBattlePage *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  gunichar character = mj_key_character(key, code, modifiers);
  gboolean in_calculator = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->calculator));
  if (key == GDK_KEY_F6) /* as a shortcut it would never get past GtkPaned, which has its own */
    return gtk_widget_activate_action(GTK_WIDGET(self), "battle.next-pane", NULL);
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)) ||
      (GTK_IS_TEXT(focus) && !(in_calculator && key == GDK_KEY_Escape)))
    return FALSE;

  if (key == GDK_KEY_Escape) {
    if (gtk_toggle_button_get_active(self->briefing_button))
      gtk_toggle_button_set_active(self->briefing_button, FALSE);
    else if (gtk_search_bar_get_search_mode(self->find_bar) && !mj_draft_view(self->draft)->order)
      gtk_search_bar_set_search_mode(self->find_bar, FALSE);
    else
      mj_draft_input(self->draft, &(MjInput){MJ_INPUT_CANCEL});
    gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
    return TRUE;
  }
  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && takes_enter(self, focus)) {
    mj_draft_input(self->draft, &(MjInput){MJ_INPUT_ENTER});
    return TRUE;
  }
  MjInput move = move_for(self, key, character, (modifiers & GDK_SHIFT_MASK) != 0);
  if (move.kind && mj_field_in_play(mj_battle_state(self->battle))) {
    mj_draft_input(self->draft, &move);
    gtk_widget_grab_focus(GTK_WIDGET(self->calculator));
    return TRUE;
  }
  if (character == '+' || character == '=')
    return nudge(self, focus, '+');
  if (character == '-' || key == GDK_KEY_Delete)
    return nudge(self, focus, '-');
  if (character == '/' || character == ':')
    return gtk_widget_activate_action(GTK_WIDGET(self), "battle.type", NULL);
  if (character == '*' || character == '?')
    return send_key(self, '?');
  if (character == ' ' ? !focus || focus == GTK_WIDGET(self->calculator)
                       : character < 128 &&
                             (g_ascii_isalnum(character) || character == '\b' || character == ','))
    return send_key(self, (char)character);
  return FALSE;
}

void mj_battle_page_grab_keys(MjBattlePage *self) {
  self->keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->keys);
}

void mj_battle_page_release_keys(MjBattlePage *self) {
  gtk_widget_remove_controller(gtk_event_controller_get_widget(self->keys), self->keys);
  self->keys = NULL;
}
