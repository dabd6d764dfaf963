package org.btlsim.simulator.mca;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The transports that {@code UCX_TLS} leaves ({@code ucp/core/ucp_context.c}). */
public record UcxTransportList(UcxValue.Items list) {
    public static final String VARIABLE = "UCX_TLS";

    /** The default of {@code pml_ucx_tls}: without one of these, pml ucx declines. */
    public static final String WANTED_BY_OPEN_MPI = "rc_verbs,ud_verbs,rc_mlx5,dc_mlx5,ud_mlx5,cuda_ipc,rocm_ipc";

    /** Marks a transport that only sets up connections. */
    private static final String AUX = ":aux";

    private static final List<String> SHARED_MEMORY = List.of("posix", "sysv", "xpmem", "knem", "cma");
    private static final Map<String, List<String>> ALIASES = Map.ofEntries(
            Map.entry("mm", SHARED_MEMORY.subList(0, 3)),
            Map.entry("sm", SHARED_MEMORY),
            Map.entry("shm", SHARED_MEMORY),
            Map.entry(
                    "ib",
                    List.of("rc_verbs", "ud_verbs", "rc_mlx5", "ud_mlx5", "dc_mlx5", "gga_mlx5", "srd", "rc_gda")),
            Map.entry("ud_v", List.of("ud_verbs")),
            Map.entry("ud_x", List.of("ud_mlx5")),
            Map.entry("ud", List.of("ud_mlx5", "ud_verbs")),
            Map.entry("rc_v", List.of("rc_verbs", "ud_verbs" + AUX)),
            Map.entry("rc_x", List.of("rc_mlx5", "ud_mlx5" + AUX)),
            Map.entry("rc", List.of("rc_mlx5", "ud_mlx5" + AUX, "rc_verbs", "ud_verbs" + AUX)),
            Map.entry("dc", List.of("dc_mlx5", "ud_mlx5" + AUX)),
            Map.entry("dc_x", List.of("dc_mlx5", "ud_mlx5" + AUX)),
            Map.entry("ugni", List.of("ugni_smsg", "ugni_udt" + AUX, "ugni_rdma")),
            Map.entry("cuda", List.of("cuda_copy", "cuda_ipc", "gdr_copy")),
            Map.entry("rocm", List.of("rocm_copy", "rocm_ipc", "rocm_gdr")),
            Map.entry("ze", List.of("ze_copy", "ze_ipc", "ze_gdr")));

    public static UcxTransportList of(UcxConfiguration configuration) {
        return new UcxTransportList(
                (UcxValue.Items) configuration.value(VARIABLE).orElseThrow());
    }

    /** Every transport and alias that some build has. */
    public static Set<String> knownNames() {
        Set<String> names = new TreeSet<>(List.of("tcp", "self", "gaudi_gdr"));
        names.addAll(ALIASES.keySet());
        ALIASES.values().forEach(members -> members.forEach(member -> names.add(member.replace(AUX, ""))));
        return names;
    }

    /** Whether the transport may carry messages. */
    public boolean allows(String transport) {
        return list.isAll() || names(transport) != list.negated();
    }

    /** Whether it is opened at all, if only to set up connections, which UD does even under {@code ^ud}. */
    public boolean opens(String transport) {
        return allows(transport) || (list.negated() ? transport.startsWith("ud_") : names(transport + AUX));
    }

    private boolean names(String transport) {
        for (String item : list.names()) {
            // A backslash turns aliases off.
            if (item.equals(transport)
                    || item.equals("\\" + transport)
                    || ALIASES.getOrDefault(item, List.of()).contains(transport)) {
                return true;
            }
        }
        return false;
    }

    /** The items that name no transport, which UCX warns of and passes over. */
    public List<String> unknownNames() {
        Set<String> known = knownNames();
        return list.names().stream()
                .filter(item -> !list.isAll() && !known.contains(item.replaceAll("^\\\\|" + AUX + "$", "")))
                .toList();
    }
}
