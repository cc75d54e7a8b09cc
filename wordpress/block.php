<?php
// The Baccarat block. Its part in the editor is web/pages/wordpress-block.ts.

namespace NaturalNine;

defined('ABSPATH') || exit;

/** A block holds what a shortcode would, and is escaped in the same way. */
function render_block(array $block): string
{
    $attributes = read_attributes(array_filter((array) ($block['choices'] ?? []), 'is_string'));
    $table = element($attributes, ['figure' => '', 'text' => decoded($block['text'] ?? '')]);
    return '<div ' . get_block_wrapper_attributes() . ">$table</div>";
}

function register_block(): void
{
    $site = plugins_url('site/', __FILE__);
    $libraries = ['wp-blocks', 'wp-block-editor', 'wp-element'];
    wp_register_script('natural-nine-block', "{$site}pages/wordpress-block.js", $libraries, VERSION, true);
    wp_add_inline_script('natural-nine-block', 'var naturalNineSite = ' . wp_json_encode($site) . ';', 'before');
    wp_register_style('natural-nine-block', "{$site}pages/wordpress-block.css", [], VERSION);
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
}
