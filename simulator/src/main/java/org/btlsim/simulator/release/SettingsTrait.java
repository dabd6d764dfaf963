package org.btlsim.simulator.release;

/** How releases differ in reading their settings. */
public enum SettingsTrait implements Trait {
    /** Values have types, take k, m and g, and can be refused. Before, each number was a C int. */
    TYPED_VALUES("1.7.3.."),
    /** A bandwidth of 0 is out of range. Later it asks for detection. */
    BANDWIDTH_FROM_ONE("..1.5.4"),
    YES_AND_NO("2.0.."),
    Y_AND_N("3.1.."),
    OVERRIDE_FILE("1.7.3.."),
    /** vader is another name for sm. */
    VADER_IS_SM("5.0.."),
    /** The smsc framework chooses how shared memory copies, which vader's single_copy_mechanism did before. */
    SINGLE_COPY_IS_A_FRAMEWORK("5.0.."),
    /** Files may hold {@code --mca name value} and {@code -x NAME=value}, and mpirun has {@code --tune}. */
    OPTIONS_IN_FILES("2.0.."),
    /** mpirun sets the variables in {@code mca_base_env_list}. */
    ENV_LIST("2.0.."),
    /** mpirun takes a pair of double quotes off the value of {@code --mca}. */
    OPTION_LOSES_QUOTES("1.8.3..5.0"),
    /** The values of a repeated {@code --mca} are joined by commas. Later releases refuse to start. */
    REPEATED_OPTION_IS_JOINED("..1.8.3"),
    /** mpirun finds {@code --mca} even among the program's arguments. */
    OPTION_AFTER_PROGRAM_APPLIES("3.0..5.0"),
    /** An {@code --mca} after an MPMD colon reaches every node but mpirun's own. */
    OPTION_AFTER_COLON_MISSES_FIRST_NODE("3.0..5.0"),
    /**
     * mpirun is PRRTE's. It reads tune files itself and strictly, lets an equal {@code --mca} repeat, gives one after a
     * colon to all programs, keeps the first of a repeated {@code -x}, and has {@code --prtemca}.
     */
    PRRTE_LAUNCHER("5.0.."),
    /** The tables have the names and components of every framework, and mpirun's options. */
    EVERY_NAME_IS_KNOWN("4.0.."),
    /** The bundled PRRTE takes its settings from {@code OMPI_MCA_} variables and the user's file too. */
    LAUNCHER_READS_OLD_SETTINGS("5.0..5.0.6"),
    /** It turns {@code plm_rsh_} into {@code plm_ssh_}, and in a variable or a file {@code orte_} into {@code prte_}. */
    RSH_NAMES_ARE_RENAMED("5.0.1.."),
    /** It refuses {@code --map-by ppr:N:socket}, and wants {@code package}. */
    PATTERN_LACKS_SOCKET("5.0..5.0.6"),
    /** It reads {@code --map-by}, {@code --rank-by} and {@code --bind-to} only with two dashes and no equals sign. */
    PLACEMENT_NEEDS_TWO_DASHES("5.0.10.."),
    /** It takes {@code --bind-to} and {@code --rank-by} once in a line, and not once for each program. */
    ONE_BINDING_FOR_ALL_PROGRAMS("5.0.10..");

    private final String releases;

    SettingsTrait(String releases) {
        this.releases = releases;
    }

    @Override
    public String releases() {
        return releases;
    }
}
