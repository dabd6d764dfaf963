package org.btlsim.simulator.ob1.btl;

import java.util.List;
import java.util.Locale;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.SettingsTrait;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.startup.SideEffect;

/** Reads one BTL's parameters over its defaults ({@code btl_base_mca.c}), with what single BTLs then change. */
record ComponentReader(Btl btl, Configuration configuration) {
    /** Larger sizes act alike, and this leaves room to add two of them. */
    private static final long HUGE = Long.MAX_VALUE / 4;

    private static final long RDMA = BtlFlag.PUT.bit() | BtlFlag.GET.bit();

    private static final int UDAPL_FOOTER_BYTES = 9;
    private static final int USNIC_LIMIT_WITH_SEVERAL_DEVICES = 25_600;
    private static final int OFI_FRAGMENT_BYTES = 4096;
    private static final int XPMEM_EAGER_LIMIT = 32_768;

    /** For the rails that it has opened. */
    Component read(List<Rail> rails) {
        long flags = flags();
        boolean matchesItself = configuration.isTrue("btl_" + btl.name() + "_register_unexp");
        long eagerLimit = size("eager_limit", matchesItself ? SideEffect.UNEXPECTED_BYTES : btl.eagerLimit());
        long rndvEagerLimit =
                size("rndv_eager_limit", matchesItself ? SideEffect.UNEXPECTED_BYTES : btl.rndvEagerLimit());
        long maxSendSize = size("max_send_size", btl.maxSendSize());
        long sendLength = pipelineSize("rdma_pipeline_send_length", "min_rdma_size", btl.pipelineSendLength());
        long putPiece = pipelineSize("rdma_pipeline_frag_size", "max_rdma_size", btl.pipelineFragSize());
        long threshold = pipelineSize("min_rdma_pipeline_size", "", btl.minRdmaPipelineSize());
        long exclusivity = size("exclusivity", btl.exclusivity());
        if (BtlFlag.PUT.isIn(flags) || configuration.release().has(StripingTrait.ALWAYS_RAISES_PIPELINE_THRESHOLD)) {
            threshold = Math.max(threshold, eagerLimit + sendLength);
        }
        switch (btl.kind().limits()) {
            case EAGER_SIZED -> maxSendSize = eagerLimit;
            case LESS_FOOTER -> {
                eagerLimit -= UDAPL_FOOTER_BYTES;
                maxSendSize -= UDAPL_FOOTER_BYTES;
            }
            case BY_DEVICE_COUNT -> {
                maxSendSize = rails.size() > 1 ? USNIC_LIMIT_WITH_SEVERAL_DEVICES : btl.maxSendSize();
                eagerLimit = size("eager_limit", 0) == 0 ? maxSendSize : eagerLimit;
                rndvEagerLimit = rndvEagerLimit == 0 ? btl.rndvEagerLimit() : rndvEagerLimit;
            }
            case FROM_TRANSPORT -> {
                flags |= BtlFlag.SEND.bit();
                eagerLimit = btl.eagerLimit();
                maxSendSize = btl.maxSendSize();
            }
            case BY_MODE -> {
                long mode = size("mode", configuration.release().parameters().defaultNumber("btl_ofi_mode"));
                exclusivity = btl.exclusivity();
                flags = mode == 1 ? 0 : btl.flags();
                if (mode != 0) {
                    flags |= BtlFlag.SEND.bit();
                    eagerLimit = rndvEagerLimit = maxSendSize = OFI_FRAGMENT_BYTES;
                    sendLength = mode == 1 ? 0 : 2 * OFI_FRAGMENT_BYTES;
                }
            }
            case AS_SET -> {
                if (singleCopy().equals("xpmem")) {
                    eagerLimit = size("eager_limit", XPMEM_EAGER_LIMIT);
                }
            }
        }
        long rdmaFlags =
                configuration.release().has(StripingTrait.TRUSTS_RDMA_FLAGS) ? size("flags", btl.flags()) : flags;
        boolean hasQueues = btl.kind().hasReceiveQueues();
        long putLimit = hasQueues ? size("put_limit", 0) : 0;
        return new Component(
                btl,
                exclusivity,
                flags,
                eagerLimit,
                rndvEagerLimit,
                maxSendSize,
                sendLength,
                threshold,
                putPiece == 0 ? HUGE : putPiece,
                putLimit == 0 ? HUGE : putLimit,
                (rdmaFlags & RDMA) != 0,
                hasQueues ? VerbsBuffers.of(configuration, rails.get(0)) : null);
    }

    /** The old name, unless it is 0, replaces the default of the new. */
    private long pipelineSize(String suffix, String oldSuffix, long fallback) {
        if (!configuration.release().has(StripingTrait.PIPELINE_PARAMETERS_NEED_PUT)) {
            return size(suffix, fallback);
        }
        long old = size(oldSuffix, 0);
        return BtlFlag.PUT.isIn(size("flags", btl.flags())) ? size(suffix, old == 0 ? fallback : old) : fallback;
    }

    /** PUT and GET count only where the BTL has that function. */
    private long flags() {
        long functions = btl.flags() | (btl.kind().hasUnflaggedGet() ? BtlFlag.GET.bit() : 0);
        long missing = singleCopy().equals("none") ? RDMA : RDMA & ~functions;
        return size("flags", btl.flags()) & ~missing;
    }

    /** How shared memory moves large messages: as set, else by CMA, which every current Linux has. */
    String singleCopy() {
        if (btl.reach() != Btl.Reach.NODE || !BtlFlag.GET.isIn(btl.flags())) {
            return "";
        }
        if (configuration.release().has(SettingsTrait.VADER_IS_SM)) {
            ComponentList allowed = ComponentList.parse(
                    configuration.winner("smsc").map(Setting::text).orElse(""));
            return allowed.allows("cma") ? "cma" : allowed.includes() && allowed.allows("xpmem") ? "xpmem" : "none";
        }
        return configuration
                .text("btl_" + btl.name() + "_single_copy_mechanism")
                .toLowerCase(Locale.ROOT);
    }

    private long size(String suffix, long fallback) {
        long set = configuration.number("btl_" + btl.name() + "_" + suffix).orElse(fallback);
        if (set >= 0) {
            return Math.min(set, HUGE);
        }
        // A size_t past 2^63 looks negative here. The releases before typed values skip a negative int.
        return configuration.release().has(SettingsTrait.TYPED_VALUES) ? HUGE : fallback;
    }
}
