package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.JobSettings;

/** Finds a put limit below the length of the pieces that a receiver asks for. Only the rails tell whether any is put. */
record ShortPutLimit(@Override RuleId id) implements JobRule {
    private static final String LIMIT = "btl_openib_put_limit";
    private static final String PIECE = "btl_openib_rdma_pipeline_frag_size";

    @Override
    public Stream<Finding> check(JobSettings job) {
        long limit = job.configuration().number(LIMIT).orElse(0);
        if (limit <= 0) {
            return Stream.empty();
        }
        long piece = job.configuration()
                .number(PIECE)
                .orElse(job.release().parameters().defaultNumber(PIECE));
        String message = LIMIT + " is below the " + piece + " bytes of " + PIECE
                + ". Each longer put is copied through send buffers instead.";
        return job.winner(LIMIT).filter(entry -> limit < piece).stream()
                .map(entry -> note(entry, message).withFix(Fix.Settings.of(PIECE, Long.toString(limit))));
    }
}
