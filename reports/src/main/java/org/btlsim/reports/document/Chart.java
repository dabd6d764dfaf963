package org.btlsim.reports.document;

/** What a chart shows, with nothing of how it is drawn. */
public sealed interface Chart permits XyChart, BarChart, HeatMap, Diagram, Timeline {
    String title();
}
