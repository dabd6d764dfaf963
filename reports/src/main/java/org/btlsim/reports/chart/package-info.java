/** Draws charts with JFreeChart, as PNG or SVG. Only this package touches AWT. */
@NullMarked
package org.btlsim.reports.chart;

import org.jspecify.annotations.NullMarked;
