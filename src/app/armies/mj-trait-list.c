#include "app/armies/mj-trait-list.h"

#include "app/armies/mj-army-widgets.h"
#include "app/armies/mj-gear-field.h"
#include "base/mj-text.h"
#include "engine/state/mj-fact.h"
#include "formats/mj-army-xml.h"

typedef struct {
  const MjCounterSpec *counter;
  GtkWidget *row, *control;
  GArray *choices; /* MjChoice, of a word; the drop-down has "As usual" before them */
} TraitRow;

struct _MjTraitList {
  GtkBox parent;
  MjArmyDocument *document;
  MjLoadedRules *rules; /* that the controls are for, or NULL */
  GArray *traits;       /* TraitRow, for every kind of piece; those that do not apply are hidden */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(MjTraitList, mj_trait_list, GTK_TYPE_BOX)

static void trait_clear(TraitRow *trait) {
  g_clear_pointer(&trait->choices, g_array_unref);
}

static MjValue value_of(const TraitRow *trait) {
  if (GTK_IS_CHECK_BUTTON(trait->control))
    return (MjValue){.number = gtk_check_button_get_active(GTK_CHECK_BUTTON(trait->control))};
  if (GTK_IS_SPIN_BUTTON(trait->control))
    return (MjValue){.number = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(trait->control))};
  guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(trait->control));
  return mj_value_parse(place >= 1 && place <= trait->choices->len
                            ? g_array_index(trait->choices, MjChoice, place - 1).id
                            : NULL);
}

static void show_value(const TraitRow *trait, MjValue value) {
  if (MJ_IS_GEAR_FIELD(trait->control)) {
    mj_gear_field_show(MJ_GEAR_FIELD(trait->control), value);
  } else if (GTK_IS_CHECK_BUTTON(trait->control)) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(trait->control), value.number != 0);
  } else if (GTK_IS_SPIN_BUTTON(trait->control)) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(trait->control), value.number);
  } else if (trait->choices) {
    guint place = 0;
    MJ_EACH_IN (const MjChoice, choice, trait->choices)
      if (mj_same(choice->id, mj_value_to_word(value)))
        place = choice_index + 1;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(trait->control), place);
  }
}

static void on_changed(MjTraitList *self, GParamSpec *spec G_GNUC_UNUSED, GtkWidget *control) {
  MJ_EACH_IN (const TraitRow, trait, self->traits)
    if (!self->filling && trait->control == control) {
      mj_army_document_set_trait(self->document, trait->counter, value_of(trait));
      return;
    }
}

static GtkWidget *choice_control_new(const GArray *choices) {
  GtkWidget *control = gtk_drop_down_new(NULL, NULL);
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  g_ptr_array_add(labels, _("As usual"));
  MJ_EACH_IN (const MjChoice, choice, choices)
    g_ptr_array_add(labels, (char *)mj_tr(choice->label));
  mj_drop_down_fill(GTK_DROP_DOWN(control), labels, 0);
  return control;
}

static void add_trait(MjTraitList *self, const MjCounterSpec *counter) {
  TraitRow trait = {counter,
                    mj_append(GTK_WIDGET(self), mj_box_new(GTK_ORIENTATION_HORIZONTAL, 8))};
  MjFactSpec fact = mj_counter_as_fact(counter);
  const char *signal = "notify::value";
  if (fact.kind == MJ_FACT_FLAG) {
    trait.control = gtk_check_button_new_with_label(mj_tr(counter->label));
    signal = "notify::active";
  } else if (fact.kind == MJ_FACT_CHOICE) {
    trait.choices = mj_fact_choices(self->rules, &fact);
    trait.control = choice_control_new(trait.choices);
    signal = "notify::selected";
  } else {
    trait.control = mj_spin_new(MIN(fact.min, 0), mj_fact_max(&fact), 0, mj_tr(counter->label));
    gtk_widget_set_tooltip_text(trait.control, _("0 leaves it to the rules"));
  }
  if (fact.kind != MJ_FACT_FLAG)
    gtk_widget_set_hexpand(mj_append(trait.row, mj_paragraph_new(mj_tr(counter->label), NULL)),
                           TRUE);
  mj_set_name(mj_append(trait.row, trait.control), mj_tr(counter->label));
  g_signal_connect_object(trait.control, signal, G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_array_append_val(self->traits, trait);
}

static void add_gear(MjTraitList *self, const MjCounterSpec *counter) {
  GtkWidget *field = mj_gear_field_new(self->document, counter);
  gtk_box_prepend(GTK_BOX(self), field);
  g_array_append_vals(self->traits, &(TraitRow){counter, field, field}, 1);
}

static void make_controls(MjTraitList *self, MjLoadedRules *rules) {
  g_array_set_size(self->traits, 0);
  mj_remove_children(GTK_WIDGET(self));
  g_clear_pointer(&self->rules, mj_rules_unref);
  if (!rules)
    return;
  self->rules = mj_rules_ref(rules);
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (mj_army_lists_counter(counter))
      (counter->style == MJ_COUNTER_TEXT ? add_gear : add_trait)(self, counter);
}

static void refresh(MjTraitList *self) {
  g_autoptr(GArray) present = mj_army_document_traits(self->document);
  self->filling = TRUE;
  if (mj_army_document_rules(self->document) != self->rules)
    make_controls(self, mj_army_document_rules(self->document));
  MJ_EACH_IN (const TraitRow, trait, self->traits) {
    gboolean applies = FALSE;
    MJ_EACH_IN (const MjTrait, found, present)
      if (found->counter == trait->counter) {
        show_value(trait, found->value);
        applies = TRUE;
      }
    gtk_widget_set_visible(trait->row, applies);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), present->len > 0);
  self->filling = FALSE;
}

static void mj_trait_list_finalize(GObject *object) {
  g_clear_object(&MJ_TRAIT_LIST(object)->document);
  g_array_unref(MJ_TRAIT_LIST(object)->traits);
  g_clear_pointer(&MJ_TRAIT_LIST(object)->rules, mj_rules_unref);
  G_OBJECT_CLASS(mj_trait_list_parent_class)->finalize(object);
}

static void mj_trait_list_class_init(MjTraitListClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_trait_list_finalize;
}

static void mj_trait_list_init(MjTraitList *self) {
  self->traits = mj_array_new(sizeof(TraitRow), MJ_FREE_FUNC(trait_clear));
}

void mj_trait_list_set_document(MjTraitList *self, MjArmyDocument *document) {
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "selection-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  refresh(self);
}
