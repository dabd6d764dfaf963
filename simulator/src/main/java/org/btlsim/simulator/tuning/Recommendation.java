package org.btlsim.simulator.tuning;

import java.util.Map;

/**
 * What a search for settings found.
 *
 * @param after the job as it was if nothing helps
 * @param purposes what each of the new settings is for
 * @param trials how many candidates were simulated
 */
public record Recommendation(Trial after, Map<String, String> purposes, int trials) {}
