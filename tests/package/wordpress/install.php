<?php
// Usage: php install.php PLUGIN_ZIP AUTHORS_PASSWORD
// Installs WordPress, then the plugin as its Upload page does. Prints the application password of an Author.

(new mysqli('localhost', 'root', '', '', 0, dirname(__DIR__) . '/socket'))->query('CREATE DATABASE wordpress');

define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = '127.0.0.1';
require __DIR__ . '/wp-load.php';
require_once ABSPATH . 'wp-admin/includes/upgrade.php';
require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';

function or_fail($result)
{
    if ($result === false || is_wp_error($result)) {
        fwrite(STDERR, print_r($result, true));
        exit(1);
    }
    return $result;
}

wp_install('A tutorial site', 'admin', 'admin@example.invalid', false, '', wp_generate_password());
or_fail((new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install($argv[1]));
or_fail(activate_plugin('natural-nine/natural-nine.php'));
$author = or_fail(wp_insert_user(['user_login' => 'author', 'user_pass' => $argv[2], 'role' => 'author']));
// The editor's welcome has a picture from another site.
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')]);
echo or_fail(WP_Application_Passwords::create_new_application_password($author, ['name' => 'test']))[0];
