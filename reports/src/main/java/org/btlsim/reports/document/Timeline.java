package org.btlsim.reports.document;

import java.util.List;

/** What each rail does while one message is sent. Time starts at 0. */
public record Timeline(String title, List<Lane> lanes) implements Chart {
    /** One row; without spans it is idle. */
    public record Lane(String name, Colour colour, List<Span> spans) {
        public Lane {
            spans = List.copyOf(spans);
        }
    }

    /**
     * A stretch of time, in seconds.
     *
     * @param control whether it is a handshake, which is drawn paler than payload
     */
    public record Span(double from, double to, String label, boolean control) {
        public static Span payload(double from, double to, String label) {
            return new Span(from, to, label, false);
        }

        public static Span handshake(double from, double to, String label) {
            return new Span(from, to, label, true);
        }
    }

    public Timeline {
        lanes = List.copyOf(lanes);
    }
}
