package org.btlsim.reports.document;

/**
 * What a comparison calls its two sides.
 *
 * @param difference what makes the second, as the user gave it
 */
public record Labels(String first, String second, String difference) {}
