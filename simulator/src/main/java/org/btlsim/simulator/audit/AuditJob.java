package org.btlsim.simulator.audit;

import java.util.List;

/**
 * Files of a folder that are judged together.
 *
 * @param file the one that the job is about
 * @param others the site files, modules and the like that it gets
 */
public record AuditJob(String file, List<String> others, AuditInput input) {}
