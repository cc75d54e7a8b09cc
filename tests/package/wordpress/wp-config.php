<?php
// A site that lives in a temporary folder, and can reach nothing but its own database.

define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', 'http://' . ($_SERVER['HTTP_HOST'] ?? '127.0.0.1'));
define('WP_SITEURL', WP_HOME);
define('WP_DEFAULT_THEME', basename(glob(__DIR__ . '/wp-content/themes/*', GLOB_ONLYDIR)[0]));
// Application passwords otherwise need HTTPS.
define('WP_ENVIRONMENT_TYPE', 'local');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DISABLE_FATAL_ERROR_HANDLER', true);
define('WP_DEBUG_LOG', dirname(__DIR__) . '/php.log');
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
$table_prefix = 'wp_';

require_once ABSPATH . 'wp-includes/plugin.php';
require __DIR__ . '/cache.php';
require __DIR__ . '/theme.php';
add_filter('pre_http_request', fn() => new WP_Error('blocked', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_false');
// Browsers would fetch these from other sites.
add_filter('pre_option_show_avatars', '__return_zero');
add_action('init', fn() => remove_action('wp_head', 'print_emoji_detection_script', 7));

require_once ABSPATH . 'wp-settings.php';
