/* The selected unit's own weapons, tags and figures, typed as one text whose names complete. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "draft/documents/mj-army-document.h"

#define MJ_TYPE_GEAR_FIELD (mj_gear_field_get_type())
G_DECLARE_FINAL_TYPE(MjGearField, mj_gear_field, MJ, GEAR_FIELD, GtkBox)

/* The counter is one of the document's present rules. */
GtkWidget *mj_gear_field_new(MjArmyDocument *document, const MjCounterSpec *counter);
/* Shows what the unit has, unless that is what is being typed. */
void mj_gear_field_show(MjGearField *self, MjValue value);
