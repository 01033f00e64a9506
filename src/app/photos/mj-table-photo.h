/* A photograph of the real table, to lie under a field. The user marks its four corners. */
#pragma once

#include "app/widgets/mj-widgets.h"

/* plan is an image of exactly the table, with north at its top. Take a reference to keep it. */
typedef void (*MjTablePhotoReady)(GtkWidget *widget, cairo_surface_t *plan);

/* Each of these takes a key that tells the battle or the scenario from any other. Its photograph is
 * kept under that key, in the user's folder. */

/* Asks for a file, and then for the corners. ready is called only if both are given. */
void mj_table_photo_choose(GtkWidget *widget, const char *key, MjTablePhotoReady ready);
/* Calls ready at once, if there is one. */
void mj_table_photo_recall(GtkWidget *widget, const char *key, MjTablePhotoReady ready);
void mj_table_photo_forget(const char *key);
