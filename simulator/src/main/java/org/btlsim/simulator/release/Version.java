package org.btlsim.simulator.release;

/** A release number. The two revisions of 2010 stand between 1.4 and 1.5.4, whose changes they lack. */
record Version(int major, int minor, int patch) implements Comparable<Version> {
    /** Reads "4.1" or "4.1.4"; a missing patch number is 0. */
    static Version parse(String text) {
        String[] parts = text.split("\\.", 0);
        return new Version(
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                parts.length > 2 ? Integer.parseInt(parts[2]) : 0);
    }

    String series() {
        return major + "." + minor;
    }

    @Override
    public int compareTo(Version other) {
        int order = Integer.compare(major, other.major);
        order = order == 0 ? Integer.compare(minor, other.minor) : order;
        return order == 0 ? Integer.compare(patch, other.patch) : order;
    }
}
