package org.btlsim.simulator.release;

/**
 * A release number, or a revision of the trunk of September 2010. The trunk had all that 1.5.0 would have and little of
 * what 1.5 gained later, so its revisions stand between 1.5.0 and 1.5.1.
 *
 * @param revision 0 for a release
 */
record Version(int major, int minor, int patch, int revision) implements Comparable<Version> {
    /** Reads "4.1", "4.1.4" or "r23712"; a missing patch number is 0. */
    static Version parse(String text) {
        if (text.startsWith("r")) {
            return new Version(1, 5, 0, Integer.parseInt(text.substring(1)));
        }
        String[] parts = text.split("\\.", 0);
        return new Version(
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                parts.length > 2 ? Integer.parseInt(parts[2]) : 0,
                0);
    }

    /** "4.1" for 4.1.8. A revision is a series by itself. */
    String series() {
        return revision == 0 ? major + "." + minor : "r" + revision;
    }

    @Override
    public int compareTo(Version other) {
        int order = Integer.compare(major, other.major);
        order = order == 0 ? Integer.compare(minor, other.minor) : order;
        order = order == 0 ? Integer.compare(patch, other.patch) : order;
        return order == 0 ? Integer.compare(revision, other.revision) : order;
    }

    @Override
    public String toString() {
        return revision == 0 ? series() + "." + patch : series();
    }
}
