/* Mends what GTK tells assistive technology wrongly, for every widget in the program. */
#pragma once

/* Call it once, after GTK has started. */
void mj_mend_accessibility(void);
