/* A field that is only looked at. Each call copies what it needs of the state. */
#pragma once

#include "app/widgets/mj-widgets.h"
#include "print/field/mj-field-event.h"

#define MJ_TYPE_FIELD_PICTURE (mj_field_picture_get_type())
G_DECLARE_FINAL_TYPE(MjFieldPicture, mj_field_picture, MJ, FIELD_PICTURE, GtkWidget)

/* The set-up diagram, as tall as suits its width. The state must have a field. */
GtkWidget *mj_field_picture_new_set_up(const MjState *state);
/* The troops round an event, in whatever room it is given. The state must have a field. Bases
 * glide from where they were last shown, unless the desktop has animations off. */
void mj_field_picture_show(MjFieldPicture *self, const MjState *state, MjFieldEvent event);
